import { code, listOf } from "../phrases.ts";
import { Schema } from "../schema.ts";
import { type Direction, travelsIn } from "../visibility.ts";
import { narrower } from "./change.ts";
import { neighbourOf } from "./neighbour.ts";
import type { Step } from "./pair.ts";
import { modelOf } from "./shape.ts";
import { siteOf } from "./site.ts";

const parentsOf = ({ definition }: Schema) =>
  definition
    .get("allOf")
    .children()
    .map((entry) => new Schema(entry));

/** A parent that goes is one cause, however many properties it takes along. Returns their names. */
export function noteLostParents(step: Step): Set<string> {
  const [was, now] = [step.before.schema, step.after.schema];
  const explained = new Set<string>();
  for (const entry of was.parts) {
    const child = entry.parent?.key === "allOf" && entry.ref !== undefined ? entry.parent.parent : undefined;
    const parent = child && new Schema(entry);
    if (parent?.name === undefined || now.parts.some((part) => modelOf(part) === parent.name)) continue;
    const { name, properties } = parent;
    const lost = [...was.properties].filter(
      ([key]) => properties.has(key) && !now.properties.has(key) && !explained.has(key),
    );
    if (lost.length < Math.max(2, properties.size)) continue;
    const site = siteOf(step, child, undefined);
    const parents = site.holder.get("allOf");
    const heir = parents.at(entry.key, "$ref");
    const isReplaced = heir.exists && !entry.parent?.children().some(({ ref }) => ref === heir.text);
    const travels = (way: Direction) => lost.some(([, property]) => travelsIn(way, property));
    step.note({
      kind: "property-removed",
      name: site.name,
      says: `lost its parent ${code(name)}, and with it ${listOf([...properties.keys()])}`,
      at: site.redirect ?? (isReplaced ? heir : neighbourOf(entry, parents)),
      facts: lost.map(([key, { node }]) => [now.lacks("properties", key), node]),
      harms: { request: travels("request"), response: travels("response"), sdk: true },
      gone: [parent],
      wasOptional: lost.every(([key]) => !was.required.has(key)),
    });
    for (const [key] of lost) explained.add(key);
  }
  return explained;
}

/** A parent that joins the old ones and declares one of their properties again. The JSON may stay, but the type does not. */
export function compareParents(step: Step): void {
  const [was, now] = [step.before.schema, step.after.schema];
  const [olds, news] = [parentsOf(was), parentsOf(now)];
  const kept = news.filter(({ name }) => name !== undefined && olds.some((old) => old.name === name));
  for (const added of news.length > olds.length ? news : []) {
    if (added.name === undefined || kept.includes(added)) continue;
    for (const [key, { node }] of added.properties) {
      // What two parents inherit from one ancestor is declared once.
      const clash = kept
        .map((parent) => parent.property(key)?.node)
        .find((other) => other && other.value !== node.value);
      if (!clash) continue;
      step.note({
        kind: "parent-added",
        name: siteOf(step, was.definition, now.definition).name,
        says: `has the new parent ${code(added.name)}, which declares ${code(key)} a second time`,
        at: added.node,
        facts: [node, clash, was.definition.at("allOf", String(olds.length))],
        harms: narrower,
      });
      break;
    }
  }
}
