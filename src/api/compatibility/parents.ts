import { code } from "../phrases.ts";
import { Schema } from "../schema.ts";
import { narrower } from "./change.ts";
import type { Step } from "./pair.ts";
import { siteOf } from "./site.ts";

const parentsOf = ({ definition }: Schema) =>
  definition
    .get("allOf")
    .children()
    .map((entry) => new Schema(entry));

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
