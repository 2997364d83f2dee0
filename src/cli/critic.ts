import { realpathSync } from "node:fs";
import { Draft } from "../contract/draft.ts";
import { messageOf } from "../contract/errors.ts";
import { exitStatus } from "../contract/outcome.ts";
import { Session } from "../contract/session.ts";
import { shaOf } from "../contract/sides.ts";
import { invalidatedReview } from "../critic/conclusion.ts";
import { writeHandoff } from "../critic/handoff.ts";
import { printable } from "../report/terminal.ts";
import type { Git } from "../source/git.ts";
import { repositoryAt } from "../source/repository.ts";
import { critiqueInRounds } from "../stages/critique.ts";
import { driftOf } from "../stages/drift.ts";
import { readSaved } from "../stages/saved.ts";
import type { Format, ModelFlags } from "./flags.ts";
import { modelsFor } from "./models.ts";
import { print, progress } from "./output.ts";

export default async function critic(folder: string, flags: ModelFlags & { format: Format }): Promise<number> {
  const { format } = flags;
  const session = await readSaved(folder, "session", Session);
  const draft = await readSaved(folder, "draft", Draft);
  const { git, drift } = await locate(session, realpathSync.native(folder));
  // One round: the reviewer is not here to correct anything.
  const { review, verdict } = drift
    ? { review: invalidatedReview(draft, drift), verdict: undefined }
    : await critiqueInRounds(session, draft, { git, rounds: 1, models: await modelsFor(flags, session.config) });

  if (format === "json" || format === "sarif" || !verdict || review.outcome === "invalidated")
    await print(review, format);
  else {
    process.stdout.write(writeHandoff(verdict));
    for (const { id, rule, reason, detail } of review.dropped)
      console.error(printable(`dropped ${id} ${rule}, ${reason}: ${detail}`));
  }
  const failed = verdict?.tracks.finding === "fail" || verdict?.tracks.graph === "fail-fabrication";
  return failed && review.outcome !== "invalidated" ? 1 : exitStatus[review.outcome];
}

/** Finds the two sides again, and says if either has changed. */
async function locate(
  session: Session,
  savedIn: string,
): Promise<{ git?: Git | undefined; drift?: string | undefined }> {
  const { head, base, pullRequest } = session;
  if (pullRequest) {
    try {
      progress(`Fetching ${pullRequest.repository}#${pullRequest.number}…`);
      const { openPullRequest } = await import("../stages/pull-request.ts");
      const { git, session: now } = await openPullRequest(pullRequest, session.options);
      const commits = (of: Session) => [of.base, of.head].map(shaOf).join("..");
      return commits(now) === commits(session)
        ? { git }
        : { drift: `session-sha-moved: the pull request went from ${commits(session)} to ${commits(now)}.` };
    } catch (error) {
      console.error(
        printable(
          `GitHub did not say whether the head has moved (${messageOf(error)}); reading the commits from the repository here.`,
        ),
      );
    }
  }
  const git = head.kind === "commit" || base?.kind === "commit" ? repositoryAt(process.cwd()).git : undefined;
  return { git, drift: driftOf(session, git, savedIn) };
}
