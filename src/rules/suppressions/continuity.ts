import { groupBy, once } from "../../contract/maps.ts";
import { ruleKeyOf } from "../../lintdiff/names.ts";
import { inputsByTag } from "../../source/readme.ts";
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

const ruleOf = ({ form, tool, code }: Suppression) => `${form} ${tool} ${ruleKeyOf(code)}`;

const orAll = (list: readonly string[]) => (list.length > 0 ? list : [undefined]);

const placeKey = (suppression: Suppression, where?: string) =>
  where === undefined ? ruleOf(suppression) : `${ruleOf(suppression)}\n${spelled(where)}`;

/** For each rule and place, the files in which it is suppressed; undefined stands for all. */
const filesByPlace = once((suppressions: readonly Suppression[]) => {
  const places = new Map<string, Set<string | undefined>>();
  for (const suppression of suppressions) {
    for (const key of orAll(suppression.where).map((where) => placeKey(suppression, where))) {
      const files = places.get(key) ?? new Set();
      for (const file of orAll(suppression.from)) files.add(file);
      places.set(key, files);
    }
  }
  return places;
});

/** The part of a suppression that none of `others` has, if there is any. Tags are left aside. */
export function beyond(suppression: Suppression, others: readonly Suppression[]): Suppression | undefined {
  const [from, where] = [new Set<string | undefined>(), new Set<string | undefined>()];
  for (const path of orAll(suppression.where)) {
    const near = [path, undefined].map((place) => filesByPlace(others).get(placeKey(suppression, place)));
    for (const file of orAll(suppression.from)) {
      if (near.some((files) => files?.has(file) || files?.has(undefined))) continue;
      from.add(file);
      where.add(path);
    }
  }
  const named = (items: Set<string | undefined>) => [...items].filter((item) => item !== undefined);
  return from.size > 0 ? { ...suppression, from: named(from), where: named(where) } : undefined;
}

/** The readme's input files that a suppression applies to. */
export const inputsOf = once((suppression: Suppression): string[] => {
  const { form, document, tag } = suppression;
  const byTag = form === "readme" ? inputsByTag(document) : new Map<string, Set<string>>();
  const inputs = tag ? byTag.get(tag) : new Set([...byTag.values()].flatMap((files) => [...files]));
  return [...(inputs ?? [])].filter((file) => coversFile(suppression, file));
});

/** For each input file, the suppressions that apply to it, however they name it. */
const byInput = once((suppressions: readonly Suppression[]) => {
  const uses = suppressions.flatMap((entry) => inputsOf(entry).map((file) => ({ ...entry, from: [], file })));
  return groupBy(uses, ({ file }) => file);
});

/** Those of its input files that it did not apply to before. */
export const newInputsOf = (suppression: Suppression, before: readonly Suppression[]) =>
  inputsOf(suppression).filter((file) => beyond(suppression, byInput(before).get(file) ?? []));
