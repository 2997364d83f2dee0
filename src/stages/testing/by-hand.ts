import { InputError, messageOf } from "../../contract/errors.ts";
import type { Gate } from "../../contract/gate.ts";
import type { Change } from "../../gate/change.ts";
import { claimsFix } from "../../gate/fix-claim.ts";
import { githubHistory } from "../../gate/github-history.ts";
import type { GitHub } from "../../github/client.ts";
import { readDescribed } from "../../github/read-history.ts";
import { crossReference, planTests, type RunOptions, runTests } from "../test.ts";

/** Tests a pull request on a person's machine. As in the workflow, GitHub gives the history and the claim of a fix. */
export async function pullRequestTester(github: GitHub, number: number, change: Change) {
  const [described, regressions] = await Promise.all([
    readDescribed(github, number),
    crossReference(change, githubHistory(github, change.git, change.baseSha)),
  ]).catch((error) => {
    throw new InputError(`The tests cannot be planned: ${messageOf(error)}`, { cause: error });
  });
  const fixClaimed = claimsFix(described, change.session.config);
  return (progress: RunOptions["progress"]): Promise<Gate> =>
    runTests(change, planTests(change, regressions), { fixClaimed, progress });
}
