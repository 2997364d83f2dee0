import { join } from "node:path";
import { expect, test } from "vitest";
import { pullRequestEvent } from "../fake-github/index.ts";
import { projectRoot } from "../support/corpus.ts";
import { callerWorkflow, filesIn, openScene, type Scene } from "../support/scene.ts";
import { runWorkflow } from "./support/run-workflow.ts";

const example = (side: string) => filesIn(join(projectRoot, "examples/widgets", side));

/** The example caller, and a step that prints the action's outputs. */
const caller = `${callerWorkflow("countersign-check.yml")}        id: review
      - if: always()
        env:
          RESULT: \${{ steps.review.outputs.outcome }} with \${{ steps.review.outputs.blocking }}
          SARIF: \${{ steps.review.outputs.sarif-file }}
        run: echo "Result $RESULT, $(grep -o -m1 RPC-Put-V1-13 "$SARIF" | head -1)."
`;

const onPull = ({ github, repository, pull }: Scene, text = caller) =>
  runWorkflow(github, repository, { caller: text, event: "pull_request", payload: pullRequestEvent(pull) });

test("a fork's pull request fails with an annotation, a job summary, SARIF and outputs, and nothing is written", async () => {
  const scene = await openScene(example("before"), { files: example("after"), fork: true });
  const { conclusion, log } = await onPull(scene);
  expect(conclusion).toBe("failure");
  expect(log).toMatch(/::error title=RPC-Put-V1-13 \(id \w+\),file=widgets\/.*widgets\.json,line=593::The secret/);
  expect(log).toContain("Countersign: changes requested");
  expect(log).toMatch(/::error::(\d+) Blocking.*Result changes-requested with \1, RPC-Put-V1-13\./s);
  expect(scene.github.writes).toEqual([]);
});

test("a pull request that changes no spec passes", async () => {
  const { conclusion, log } = await onPull(await openScene(example("after"), { files: { "notes.txt": "Hello" } }));
  expect(conclusion).toBe("success");
  expect(log).toContain("Result not-reviewed with 0");
});

test("`only` leaves the check incomplete, and the SARIF file goes where it is asked for", async () => {
  const scene = await openScene(example("before"), { files: example("after") });
  const inputs = "        with: { only: nothing, sarif-file: out/results.sarif }\n";
  const asking = caller.replace("        id: review\n", `$&${inputs}`).replace(/run: echo.*/, "$&; ls out");
  const { conclusion, log } = await onPull(scene, asking);
  expect(conclusion).toBe("failure");
  expect(log).toMatch(/Result incomplete with 0.*\n.*results\.sarif/);
});

test("a merge group is reviewed against its parent", async () => {
  const { github, repository, pull } = await openScene(example("before"), { files: example("after") });
  const head_ref = `refs/heads/gh-readonly-queue/main/pr-${pull.number}-${repository.tip()}`;
  const merge_group = { head_ref, head_sha: pull.testMerge(), base_sha: repository.tip() };
  const { repository: view, sender } = pullRequestEvent(pull);
  const payload = { repository: view, sender, merge_group };
  const { log } = await runWorkflow(github, repository, { caller, event: "merge_group", payload });
  expect(log).toMatch(/::error title=RPC-Put-V1-13.*Result changes-requested/s);
  expect(log).toContain("Add `pull-requests: read`");
});

test("a token that cannot read contents is told the line to add", async () => {
  const scene = await openScene(example("before"), { files: example("after") });
  const { conclusion, log } = await onPull(scene, caller.replace("contents: read", "issues: read"));
  expect(conclusion).toBe("failure");
  expect(log).toContain("Add `contents: read` under `permissions:`");
});
