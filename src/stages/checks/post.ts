import { CheckFailures } from "../../contract/check-failures.ts";
import { checksMarker } from "../../contract/marker.ts";
import type { ArtifactRef, Inquiry } from "../../contract/ticket.ts";
import { type Pull, readPull } from "../../github/read-pull.ts";
import { createComment, deleteComment, editComment } from "../../github/write-comments.ts";
import { checksBody } from "../../report/checks.ts";
import { type Job, runUrl } from "../job.ts";
import { readSaved } from "../saved.ts";

const reportsOn = ({ comments }: Pull) => comments.filter(({ ours, body }) => ours && checksMarker.read(body));

/** The post job of `/review tests`: one comment, and nothing else. */
export async function postChecks(job: Job, { number, head, command }: Inquiry, saved: ArtifactRef): Promise<void> {
  const { github } = job;
  const failures = await readSaved(await job.artifacts.load(saved), "checks", CheckFailures);
  const pull = await readPull(github, number);
  const body = checksBody(failures, { head, command, isHead: pull.head === head, run: runUrl(job, job.run) });
  const [earlier] = reportsOn(pull);
  if (earlier) {
    // There is no lock, so the run of a later command may have ended first.
    if (Number(checksMarker.read(earlier.body)?.command) > command) return;
    return editComment(github, earlier.id, body);
  }
  await createComment(github, number, body);
  // Or it may have created one at the same moment.
  const commandOf = (report: { body: string }) => Number(checksMarker.read(report.body)?.command);
  const reports = reportsOn(await readPull(github, number)).toSorted((a, b) => commandOf(b) - commandOf(a));
  for (const { id } of reports.slice(1)) await deleteComment(github, id);
}
