import { corpus, hasCorpus } from "../support/corpus.ts";
import { compatibilityHistory } from "./compatibility-history.ts";
import { lintDiffLabelled } from "./lintdiff-labelled.ts";
import { lintDiffLive } from "./lintdiff-live.ts";
import { oad } from "./oad.ts";
import { oasdiff } from "./oasdiff.ts";
import { agreedOf, passes, type Section } from "./section.ts";

/** `npm run corpus -- NAME...` runs only those. */
const sections: Record<string, Section> = {
  oasdiff,
  oad,
  lintdiff: lintDiffLabelled,
  "lintdiff-live": lintDiffLive,
  "compatibility-history": compatibilityHistory,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(sections);
const unknown = names.find((name) => !Object.hasOwn(sections, name));
if (!hasCorpus || unknown !== undefined) {
  console.error(
    hasCorpus
      ? `There is no section \`${unknown}\`. There are: ${Object.keys(sections).join(", ")}.`
      : `There is no corpus at ${corpus}. Set COUNTERSIGN_CORPUS to its folder.`,
  );
  process.exit(2);
}

for (const name of names) {
  for (const score of (await sections[name]?.()) ?? []) {
    console.log(
      `${passes(score) ? "ok  " : "FAIL"} ${score.title}: ${agreedOf(score)} of ${score.total} (at least ${score.least})`,
    );
    for (const miss of score.misses) console.log(`       ${miss}`);
    if (!passes(score)) process.exitCode = 1;
  }
}
