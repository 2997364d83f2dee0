import { getBooleanInput, getInput, info, summary } from "@actions/core";
import { Type } from "@sinclair/typebox";
import { count } from "../contract/count.ts";
import { InputError } from "../contract/errors.ts";
import { readRepository } from "../github/read-repository.ts";
import { prose } from "../markdown/text.ts";
import { rescan } from "../stages/rescan/rescan.ts";
import { jsonInput, runStep } from "./runner/step.ts";

await runStep(async (job) => {
  const dryRun = getBooleanInput("dry-run");
  const results = await rescan(job, {
    workflow: getInput("workflow", { required: true }),
    defaultBranch: (await readRepository(job.github)).default_branch,
    limit: jsonInput("limit", Type.Integer({ minimum: 0 })),
    dryRun,
    now: Date.now(),
  });
  const lines = results.map(({ number, action, why }) => `- Pull request ${number}, ${action}: ${prose(why, 400)}`);
  const heading = dryRun ? "## Countersign reruns: a dry run, which changed nothing" : "## Countersign reruns";
  const report = `${heading}\n\n${lines.join("\n") || "Nothing to do."}\n`;
  info(report);
  await summary.addRaw(report).write();
  const [first, ...others] = results.filter(({ action }) => action === "failed");
  if (first) throw new InputError(`${count(others.length + 1, "pull request")} failed. The first: ${first.why}`);
});
