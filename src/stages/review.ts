import type { Session } from "../contract/session.ts";
import type { Judging } from "../reviewer/model/judgement.ts";
import { openWorkspace, type Workspace } from "../source/workspace.ts";
import { analyze } from "./analyze.ts";
import { type Critique, type CritiqueOptions, critiqueInRounds } from "./critique.ts";

export interface Reviewing extends Critique {
  workspace: Workspace;
}

/** Reviewer and critic in one process. */
export async function runReview(
  session: Session,
  options: Pick<CritiqueOptions, "git" | "currentHead" | "rules" | "models"> & Pick<Judging, "description"> = {},
): Promise<Reviewing> {
  const workspace = openWorkspace(session, options.git);
  const model = options.models?.reviewer;
  const draft = await analyze(session, workspace, options.rules, model && { model, description: options.description });
  return { workspace, ...(await critiqueInRounds(session, draft, { ...options, cache: workspace.head.cache })) };
}
