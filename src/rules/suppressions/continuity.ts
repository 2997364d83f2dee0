import { once } from "../../api/api.ts";
import { ruleKeyOf } from "../../lintdiff/names.ts";
import { readmeBlocks } from "../../source/readme.ts";
import { mayHoldSuppressions, type Suppression } from "../../source/suppressions.ts";
import { coversFile } from "../../source/suppressions-scope.ts";
import { stepsOf } from "../../source/suppressions-where.ts";
import { isTypeSpec } from "../../source/typespec.ts";
import type { Change } from "../rule.ts";
import { suppressionsOf } from "./entries.ts";

/** The suppressions of one changed file, before and after. */
export interface History {
  file: string;
  before: Suppression[];
  after: Suppression[];
}

export type Changed = Pick<Change, "head" | "base" | "changes">;

export const historiesOf = once(async ({ head, base, changes }: Changed) => {
  const histories = await Promise.all(
    changes
      .filter(({ file }) => mayHoldSuppressions(file))
      .map(
        async ({ file, from, status }): Promise<History> => ({
          file,
          before: status === "added" ? [] : await suppressionsOf(base, [from ?? file]),
          after: status === "deleted" ? [] : await suppressionsOf(head, [file]),
        }),
      ),
  );
  // A declaration takes its `#suppress` along when it moves to another file, so those files have one history.
  const sources = histories.filter(({ file }) => isTypeSpec(file));
  const pooled = {
    file: "",
    before: sources.flatMap(({ before }) => before),
    after: sources.flatMap(({ after }) => after),
  };
  return [...histories.filter(({ file }) => !isTypeSpec(file)), pooled];
});

/** The same however the path is quoted. */
const spelled = (where: string) => JSON.stringify(stepsOf(where) ?? where);

const isSameRule = (a: Suppression, b: Suppression) =>
  a.form === b.form && a.tool === b.tool && ruleKeyOf(a.code) === ruleKeyOf(b.code);

const orAll = (list: readonly string[]) => (list.length > 0 ? list : [undefined]);

/** The part of a suppression that none of `others` has, if there is any. Tags are left aside. */
export function beyond(suppression: Suppression, others: readonly Suppression[]): Suppression | undefined {
  const peers = others
    .filter((other) => isSameRule(other, suppression))
    .map(({ from, where }) => ({ from: new Set(from), where: new Set(where.map(spelled)) }));
  const holds = (items: Set<string>, item: string | undefined) => items.size === 0 || items.has(item ?? "");
  const [from, where] = [new Set<string | undefined>(), new Set<string | undefined>()];
  for (const path of orAll(suppression.where)) {
    const key = path === undefined ? undefined : spelled(path);
    const near = peers.filter((peer) => holds(peer.where, key));
    for (const file of orAll(suppression.from).filter((name) => !near.some((peer) => holds(peer.from, name)))) {
      from.add(file);
      where.add(path);
    }
  }
  const named = (items: Set<string | undefined>) => [...items].filter((item) => item !== undefined);
  return from.size > 0 ? { ...suppression, from: named(from), where: named(where) } : undefined;
}

/** The readme's input files that a suppression applies to. */
export function inputsOf(suppression: Suppression): string[] {
  const inputs = suppression.form === "readme" ? readmeBlocks(suppression.document) : [];
  return [...new Set(inputs.flatMap(({ inputFiles }) => inputFiles))].filter((file) => coversFile(suppression, file));
}

/** Those of them that it did not apply to before. */
export function newInputsOf(suppression: Suppression, before: readonly Suppression[]): string[] {
  const earlier = before
    .filter((old) => isSameRule(old, suppression))
    .map((old) => ({ ...old, from: [], inputs: inputsOf(old) }));
  const covering = (file: string) => earlier.filter(({ inputs }) => inputs.includes(file));
  return inputsOf(suppression).filter((file) => beyond(suppression, covering(file)));
}
