import type { Session } from "../contract/session.ts";
import { openWorkspace, type Workspace } from "../source/workspace.ts";
import { analyze } from "./analyze.ts";
import { type Critique, type CritiqueOptions, critiqueInRounds } from "./critique.ts";

export interface Reviewing extends Critique {
  workspace: Workspace;
}

/** Reviewer and critic in one process. */
export async function runReview(
  session: Session,
  options: Pick<CritiqueOptions, "git" | "currentHead" | "rules"> = {},
): Promise<Reviewing> {
  const workspace = openWorkspace(session, options.git);
  const draft = await analyze(session, workspace, options.rules);
  return { workspace, ...(await critiqueInRounds(session, draft, { ...options, cache: workspace.head.cache })) };
}
