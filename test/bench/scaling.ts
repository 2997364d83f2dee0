import { join } from "node:path";
import { count } from "../../src/contract/count.ts";
import type { Plan } from "../../src/contract/plan.ts";
import { emptyState } from "../../src/contract/state-marker.ts";
import { localSession } from "../../src/stages/local.ts";
import { runReview } from "../../src/stages/review.ts";
import { commit, type Files, writeFiles } from "../support/files.ts";
import { ourThread, threadWith } from "../support/posting.ts";
import { countersign, program } from "./contenders.ts";
import { branchFrom, repositoryOf, withOperations, withProperties, withSpecs } from "./inputs.ts";
import { type Contender, run } from "./measure.ts";

export interface Dimension {
  usual: number;
  prepare(size: number): Contender | Promise<Contender>;
}

const review = (base: Files, change: Files) => countersign(repositoryOf(base, change), ["review", "--all"]);

const sound = (n: number, verb = "Names") => ({ type: "string", description: `${verb} the maker of part ${n}.` });
const undescribed = () => ({ type: "string" });

const operationsPerCopy = 11;

export const dimensions: Record<string, Dimension> = {
  operations: {
    usual: 110,
    prepare(size) {
      const copies = size / operationsPerCopy;
      return review(withOperations("before", copies), withOperations("after", copies));
    },
  },
  files: { usual: 10, prepare: (size) => review(withSpecs(size, "remark"), withSpecs(size, "comment")) },
  findings: { usual: 200, prepare: (size) => review(withProperties(size, sound), withProperties(size, undescribed)) },
  "changed-lines": {
    usual: 1000,
    prepare: (size) =>
      review(
        withProperties(size, sound),
        withProperties(size, (n) => sound(n, "Identifies")),
      ),
  },
  threads: { usual: 100, prepare: planning },
};

/** Planning after a push. Half of the threads are people's; of ours, half are fixed and the rest have moved. */
async function planning(size: number): Promise<Contender> {
  const cwd = branchFrom(withProperties(size / 2, sound));
  async function push(files: Files) {
    commit(cwd, files);
    const { session, git } = await localSession({ cwd, head: "HEAD", options: { all: true } });
    return { session, review: (await runReview(session, { git })).review };
  }
  const { findings, claims } = (await push(withProperties(size / 2, undescribed))).review;
  const threads = findings.flatMap((finding, n) => {
    const place = { file: finding.file, line: finding.line, originalLine: finding.line };
    return [ourThread(finding, { ...place, id: `T${n}` }, claims), threadWith("Why?", { ...place, id: `P${n}` })];
  });
  const second = await push(withProperties(size / 2, (n) => (n % 2 ? undescribed() : sound(n))));
  writeFiles(cwd, { "request.json": { ...second, threads, pastReviews: [], state: emptyState } });
  const argv = [...program("plan"), join(cwd, "request.json")];
  return {
    run: () => run({ cwd, argv }),
    verify({ stdout }) {
      const { fixes }: Plan = JSON.parse(stdout);
      return `${count(threads.length, "thread")}, ${fixes.length} fixed`;
    },
  };
}
