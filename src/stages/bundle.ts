import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Draft } from "../contract/draft.ts";
import { Plan } from "../contract/plan.ts";
import { Review } from "../contract/review.ts";
import { Session } from "../contract/session.ts";
import { Testing } from "../contract/testing.ts";
import type { ArtifactRef } from "../contract/ticket.ts";
import { toMarkdown } from "../report/markdown.ts";
import { scratchFolder } from "../source/scratch.ts";
import { type Job, linksOf } from "./job.ts";
import { hasSaved, type Part, readSaved, writeSaved } from "./saved.ts";

/** A review as an artifact. It has the layout of `--out`, so the command line can read it. */
export interface Bundle {
  session: Session;
  draft: Draft;
  /** Absent where no tests are configured. */
  testing?: Testing | undefined;
  /** Absent until the critic's job has run. */
  result?: { review: Review; plan: Plan };
}

export function saveBundle(
  job: Job,
  { session, draft, testing, result }: Bundle,
  name = result ? "review" : "draft",
): Promise<ArtifactRef> {
  const { path } = scratchFolder();
  writeSaved(path, { session, draft, ...(testing && { testing }) });
  if (result) {
    const review = testing ? withGate(result.review, testing) : result.review;
    writeSaved(path, { review, plan: result.plan });
    writeFileSync(join(path, "report.md"), toMarkdown(review, { links: linksOf(job, result.plan.head) }));
  }
  return job.artifacts.save(name, path);
}

/** As `--run-tests` saves it. Without the gate, the report and `countersign post` would pass a fix whose tests failed. */
const withGate = (review: Review, { gate, platform, regressions }: Testing): Review => ({
  ...review,
  gate: { ...gate, platform, regressions },
});

/** An artifact of one file. */
export function savePart(job: Job, name: string, part: Part, data: object): Promise<ArtifactRef> {
  const { path } = scratchFolder();
  writeSaved(path, { [part]: data });
  return job.artifacts.save(name, path);
}

export async function loadBundle(job: Job, ref: ArtifactRef): Promise<Bundle> {
  const folder = await job.artifacts.load(ref);
  const [session, draft] = [await readSaved(folder, "session", Session), await readSaved(folder, "draft", Draft)];
  const testing = hasSaved(folder, "testing") ? await readSaved(folder, "testing", Testing) : undefined;
  if (!hasSaved(folder, "plan")) return { session, draft, testing };
  const result = { review: await readSaved(folder, "review", Review), plan: await readSaved(folder, "plan", Plan) };
  return { session, draft, testing, result };
}
