import type { Draft } from "../contract/draft.ts";
import type { Session } from "../contract/session.ts";
import { draftOf } from "../reviewer/draft.ts";
import type { Judging } from "../reviewer/model/judgement.ts";
import { scopeOf } from "../reviewer/scope.ts";
import { catalogue } from "../rules/catalogue.ts";
import { configuredRules } from "../rules/configured.ts";
import type { Rule } from "../rules/rule.ts";
import type { Workspace } from "../source/workspace.ts";

export async function analyze(
  session: Session,
  workspace: Workspace,
  rules: readonly Rule[] = catalogue,
  judging?: Judging,
): Promise<Draft> {
  return draftOf(
    session,
    workspace,
    await scopeOf(session, workspace),
    configuredRules(session.config, rules),
    judging,
  );
}
