// One of the two jobs that fetch, with a file in place of the artifact and no calls to GitHub's API.
import childProcess from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import type { Session } from "../../../src/contract/session.ts";
import { emptyState } from "../../../src/contract/state-marker.ts";
import { fetchCommits } from "../../../src/source/remote.ts";
import { openWorkspace } from "../../../src/source/workspace.ts";
import { analyze } from "../../../src/stages/analyze.ts";
import { critique } from "../../../src/stages/critique.ts";
import { planPosting } from "../../../src/stages/plan.ts";

let gitSeconds = 0;
childProcess.spawnSync = new Proxy(childProcess.spawnSync, {
  apply(spawnSync, self, args) {
    const start = performance.now();
    const result = Reflect.apply(spawnSync, self, args);
    gitSeconds += (performance.now() - start) / 1000;
    return result;
  },
});
syncBuiltinESMExports();

const [job, url = "", base = "", head = ""] = process.argv.slice(2);
const session: Session = {
  schemaVersion: 1,
  command: "review",
  head: { kind: "commit", sha: head },
  base: { kind: "commit", sha: base },
  options: {},
  config: {},
};
const git = fetchCommits({ url }, [head, base]);

if (job === "analyze") {
  writeFileSync("draft.json", JSON.stringify(await analyze(session, openWorkspace(session, git))));
  console.log(JSON.stringify({ gitSeconds }));
} else {
  const review = await critique(session, JSON.parse(readFileSync("draft.json", "utf8")), { git });
  const { event } = await planPosting({ session, review, threads: [], pastReviews: [], state: emptyState, git });
  console.log(JSON.stringify({ gitSeconds, event }));
}
