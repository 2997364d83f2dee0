import type { Files, Rule } from "../rules/rule.ts";
import type { Workspace } from "../source/workspace.ts";
import { comparisonsOf, withBreaksJoined } from "./breaks.ts";
import type { Candidate } from "./candidate.ts";
import { appliesTo, RuleRunner } from "./rule-runner.ts";
import type { Scope } from "./scope.ts";

/** Every rule, on all that it applies to. `runner` knows which finished and which threw. */
export async function runRules(
  workspace: Workspace,
  scope: Scope,
  rules: readonly Rule[],
  isSettled?: (candidate: Candidate) => boolean,
) {
  const renames = new Map(workspace.changes.flatMap(({ from, file }) => (from ? [[from, file]] : [])));
  const changed = new Set(scope.changes.map(({ file }) => file));
  const runner = new RuleRunner(
    rules,
    {
      renamed: (file) => renames.get(file) ?? file,
      isChanged: (file) => changed.has(file),
    },
    isSettled,
  );
  return { runner, candidates: await candidatesOf(workspace, scope, runner) };
}

async function candidatesOf({ head }: Workspace, scope: Scope, runner: RuleRunner): Promise<Candidate[]> {
  const { units, counterparts, changes, broken } = scope;
  const found: Candidate[][] = [];
  const compared: Candidate[][] = [];
  for (const unit of units) {
    found.push(await runner.checkUnit(unit));
    const rules = runner.rules.filter((rule) => appliesTo(unit.api, rule));
    for (const comparison of scope.track === "full" ? comparisonsOf(unit) : [])
      compared.push(await runner.run("compare", comparison, rules));
  }
  found.push(withBreaksJoined(compared.flat()));

  const files = changes.filter(({ status }) => status !== "deleted").map(({ file }) => file);
  const earlier: Files[] = [];
  if (counterparts) {
    const { base } = counterparts;
    const old = files.flatMap((file) => counterparts.of(file) ?? []);
    base.tree.prefetch(old);
    earlier.push({
      documents: base,
      files: old,
      broken: base.getAll(broken.flatMap(({ file }) => counterparts.of(file) ?? [])),
    });
    found.push(
      await runner.run("checkChange", { head, base, changes, counterpartOf: (file) => counterparts.of(file) }),
    );
  }
  found.push(await runner.classified("checkFiles", { documents: head, files, broken }, earlier));
  return found.flat();
}
