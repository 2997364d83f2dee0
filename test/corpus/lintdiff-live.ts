import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { lintDiff } from "../../src/lintdiff/lint.ts";
import { mayReport } from "../../src/lintdiff/names.ts";
import { openWorkspace } from "../../src/source/workspace.ts";
import { checkSession } from "../../src/stages/local.ts";
import { corpus } from "../support/corpus.ts";
import { services } from "../support/corpus-sessions.ts";
import { explained } from "./lintdiff-explained.ts";
import { counterparts, findingsUnderArm } from "./lintdiff-mapping.ts";
import { newestFoldersOf } from "./newest.ts";
import type { Section } from "./section.ts";

/** For each LintDiff rule with a counterpart that ran to its end, who fires somewhere in the version folder. */
async function compare(folder: string) {
  const files = readdirSync(join(corpus, folder))
    .filter((name) => name.endsWith(".json"))
    .map((name) => `${folder}/${name}`);
  if (files.length === 0) return [];
  const { head } = openWorkspace(await checkSession({ cwd: corpus, paths: files, options: {} }));
  const { messages, finished } = await lintDiff(head, files, [...counterparts.keys()]);
  const findings = await findingsUnderArm(corpus, files, [...new Set([...counterparts.values()].flat())]);
  return [...new Set(finished)].map((name) => ({
    name,
    service: folder.split("/").findLast((part) => /^\w+\.\w/.test(part)) ?? basename(dirname(dirname(folder))),
    theirs: messages.find(({ rule, file }) => rule === name && files.includes(file)),
    ours: findings.find(
      (finding) => counterparts.get(name)?.some(({ id }) => id === finding.rule) && mayReport(name, finding),
    ),
  }));
}

/** Runs LintDiff itself beside us on the newest version of each service. */
export const lintDiffLive: Section = async () => {
  const pairs: Awaited<ReturnType<typeof compare>> = [];
  for (const folder of services.flatMap(newestFoldersOf)) pairs.push(...(await compare(folder)));
  const differing = pairs.filter(({ ours, theirs }) => !ours !== !theirs);
  const misses = differing
    .map(
      ({ name, service, ours, theirs }) =>
        `${name}: ${ours ? "only we fire" : "only it fires"} on ${service}: ${ours?.message ?? theirs?.path.join(".")}`,
    )
    .sort();
  const firing = pairs.filter(({ ours, theirs }) => ours || theirs).length;
  const title = `LintDiff run on real versions, pairs of a version and a rule (either fires in ${firing}) in which we fire or stay silent alike`;
  return [
    { title, total: pairs.length, least: Math.ceil(pairs.length * 0.85), misses },
    explained(differing.map(({ name, ours }) => ({ name, isOurs: !!ours }))),
  ];
};
