import { isDeepStrictEqual } from "node:util";
import { wholeValueOf } from "../fact.ts";
import type { Node } from "../node.ts";
import { listOf } from "../phrases.ts";
import { deprecationOf, narrower } from "./change.ts";
import { changedFrom } from "./name.ts";
import { neighbourOf } from "./neighbour.ts";
import type { Step } from "./pair.ts";
import { pairUp } from "./pair-up.ts";
import { type Shape, textOf } from "./shape.ts";
import { atKeyword } from "./site.ts";

const shown = (values: readonly Node[]) => listOf(values.map((node) => node.text ?? textOf(node)));

const listIn = ({ schema }: Shape) =>
  ["const", "enum", "x-extensible-enum"].map((keyword) => schema.get(keyword)).find(({ exists }) => exists);

export function compareValues(step: Step): void {
  const { before, after, note } = step;
  const [was, now] = [listIn(before), listIn(after)];
  const keyword = (now ?? was)?.key;
  if (keyword === undefined) return;
  const siteOf = () => atKeyword(step, keyword, was, now);

  if (!before.values || !after.values) {
    const listed = before.values ?? after.values ?? [];
    const isEveryBoolean = [true, false].every((flag) => listed.some(({ value }) => value === flag));
    if (isEveryBoolean && [before, after].every(({ types }) => types?.join() === "boolean")) return;
    if (after.values) {
      const says = `${after.isOpen ? "now lists" : "is now limited to"} ${shown(after.values)}`;
      note({ ...siteOf(), kind: "constraint-narrowed", says, harms: { request: !after.isOpen } });
    } else if (before.values) {
      const says = `is no longer limited to ${shown(before.values)}`;
      const harms = { response: !before.isOpen, sdk: before.schema.get("x-ms-enum").exists };
      note({ ...siteOf(), kind: "enum-value-added", says, harms });
    }
    return;
  }

  // YAML reads an unquoted 1 or true as a number or a boolean, though the type says that it is a string.
  const isText = step.asText || [before, after].every(({ types }) => types?.join() === "string");
  const { removed, added } = pairUp(unique(before.values), unique(after.values), (node) =>
    isText && typeof node.value !== "object" ? String(node.value) : textOf(node),
  );
  const [[lost], [gained]] = [removed, added];
  if (lost) {
    const site = siteOf();
    note({
      ...site,
      kind: "enum-value-removed",
      says: `lost the ${removed.length > 1 ? "values" : "value"} ${shown(removed)}`,
      at: site.at === now && keyword !== "const" ? neighbourOf(lost, now) : site.at,
      facts: [removed, site.facts, now && wholeValueOf(now)],
      harms: { ...narrower, sdk: true },
      deprecated: lost.key === "const" && removed.length === 1 && lost.parent ? deprecationOf(lost.parent) : undefined,
    });
  }
  if (gained) {
    const site = siteOf();
    note({
      ...site,
      kind: "enum-value-added",
      says: `gained the ${added.length > 1 ? "values" : "value"} ${shown(added)}`,
      at: site.at === now ? gained : site.at,
      facts: [added, site.facts, was && wholeValueOf(was)],
      harms: { response: !before.isOpen },
    });
  }
  if (was?.key === "x-extensible-enum" && !after.isOpen)
    note({ ...siteOf(), kind: "constraint-narrowed", says: "now takes only the values listed", harms: narrower });
}

const unique = (values: readonly Node[]) => [...new Map(values.map((node) => [textOf(node), node])).values()];

/** A client that leaves a value out now gets something else. Stating a default for the first time only documents it. */
export function compareDefault(step: Step): void {
  const [was, now] = [step.before, step.after].map(({ schema }) => schema.get("default").value ?? undefined);
  const isScalar = typeof was !== "object" && typeof now !== "object";
  if (isScalar ? String(was) === String(now) : isDeepStrictEqual(was, now)) return;
  step.note({
    ...atKeyword(step, "default"),
    kind: "default-changed",
    says: changedFrom("the default", was, now),
    harms: { request: was !== undefined },
  });
}
