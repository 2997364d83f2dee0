import { join } from "node:path";
import type { Plan } from "../../src/contract/plan.ts";
import { emptyState } from "../../src/contract/state-marker.ts";
import { localSession } from "../../src/stages/local.ts";
import { planPosting } from "../../src/stages/plan.ts";
import { runReview } from "../../src/stages/review.ts";
import { commit, type Files, writeFiles } from "../support/files.ts";
import { afterPosting, threadWith } from "../support/posting.ts";
import { countersign, program } from "./contenders.ts";
import { branchFrom, repositoryOf, widgets, widgetsSpec, withOperations, withProperties, withSpecs } from "./inputs.ts";
import { type Contender, run } from "./measure.ts";

export interface Dimension {
  usual: number;
  prepare(size: number): Contender | Promise<Contender>;
}

const review = (base: Files, change: Files) => countersign(repositoryOf(base, change), ["review", "--all"]);

const sound = (n: number, verb = "Names") => ({ type: "string", description: `${verb} the maker of part ${n}.` });
const faulty = (n: number) => ({ description: `The marks on part ${n}.`, additionalProperties: { type: "string" } });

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
  findings: { usual: 200, prepare: (size) => review(widgets("before"), withProperties(size, faulty)) },
  "changed-lines": {
    usual: 1000,
    prepare: (size) =>
      review(
        withProperties(size, (n) => sound(n)),
        withProperties(size, (n) => sound(n, "Identifies")),
      ),
  },
  threads: { usual: 100, prepare: planning },
};

/** Planning after a push. Half of the threads are people's; of ours, half are fixed and the rest have moved. */
async function planning(size: number): Promise<Contender> {
  const cwd = branchFrom({ ...widgets("before"), ".github/countersign.yml": { "max-comments": size } });
  async function push(files: Files) {
    commit(cwd, files);
    const { session, git } = await localSession({ cwd, head: "HEAD", options: { all: true } });
    const { review } = await runReview(session, { git });
    return { session, review, git, state: emptyState, threads: [], pastReviews: [] };
  }
  const first = await planPosting(await push(withProperties(size / 2, faulty)));
  const { threads, pastReviews } = afterPosting(first);
  const people = threads.map(({ line }, n) => threadWith("Why is this?", { id: `P${n}`, file: widgetsSpec, line }));
  const { git, ...second } = await push(withProperties(size / 2, (n) => (n % 2 ? faulty(n) : sound(n))));
  writeFiles(cwd, { "request.json": { ...second, pastReviews, threads: [...threads, ...people] } });
  const argv = [...program("plan"), join(cwd, "request.json")];
  return {
    run: () => run({ cwd, argv }),
    verify({ stdout }) {
      const { fixes }: Plan = JSON.parse(stdout);
      return `${threads.length + people.length} threads, ${fixes.length} fixed`;
    },
  };
}
