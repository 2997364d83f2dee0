import { mkdirSync, mkdtempSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import * as core from "@actions/core";
import { blocks, exitStatus, isOpen } from "../contract/outcome.ts";
import type { Review } from "../contract/review.ts";
import { maxJobSummaryLength, toMarkdown } from "../report/markdown.ts";
import { toSarif } from "../report/sarif.ts";
import { tally } from "../report/verdict-markdown.ts";
import { reviewChange } from "../stages/change.ts";
import { linksOf } from "../stages/job.ts";
import { saveReview } from "../stages/saved.ts";
import { ChangeEvent, changeOf } from "./runner/change.ts";
import { readEvent, runStep, variable } from "./runner/step.ts";

const levels = { blocking: core.error, warning: core.warning, suggestion: core.notice };
/** GitHub shows ten annotations of each level for a step, and the verdict is an error too. */
const maxPerLevel = 9;

await runStep(async (job) => {
  const event = readEvent(ChangeEvent);
  const change = changeOf(event);
  const only = core.getMultilineInput("only");
  const options = { ...(only.length > 0 && { only }), ...(core.getBooleanInput("all") && { all: true }) };
  const { session, reviewing } = await reviewChange(job, event.repository, change, options);
  const { review } = reviewing;

  const folder = mkdtempSync(join(variable("RUNNER_TEMP"), "countersign-"));
  saveReview(folder, session, reviewing);
  const sarif = resolve(core.getInput("sarif-file") || join(folder, "countersign.sarif"));
  mkdirSync(dirname(sarif), { recursive: true });
  writeFileSync(sarif, toSarif(review, job.ownFilesUrl && `${job.ownFilesUrl}/docs/rules`));
  const { run: _noArtifact, ...links } = linksOf(job, change.head);
  await core.summary.addRaw(toMarkdown(review, { links, maxLength: maxJobSummaryLength })).write();
  annotate(review);

  const outputs = {
    outcome: review.outcome,
    blocking: review.findings.filter(blocks).length,
    "sarif-file": sarif,
    folder,
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);
  if (exitStatus[review.outcome] === 0) core.info(`Countersign: ${review.outcome}`);
  else if (review.outcome === "changes-requested") core.setFailed(`${tally(review)}. The job summary has them all.`);
  else core.setFailed(`The review is ${review.outcome}. The job summary says why.`);
});

function annotate({ findings }: Review): void {
  for (const [level, emit] of Object.entries(levels)) {
    const shown = findings.filter((finding) => isOpen(finding) && finding.severity === level).slice(0, maxPerLevel);
    for (const { id, rule, file, line, message, fix } of shown) {
      emit(`${message}\n${fix}`, { title: `${rule} (id ${id})`, file, startLine: line });
    }
  }
}
