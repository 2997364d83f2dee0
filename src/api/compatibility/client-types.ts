import { code } from "../phrases.ts";
import type { Schema } from "../schema.ts";
import type { Change } from "./change.ts";
import { changedFrom, named } from "./name.ts";
import type { Step } from "./pair.ts";
import { pairUp } from "./pair-up.ts";
import type { Placed } from "./shape.ts";
import { atKeyword, type Sides } from "./site.ts";

const sdk = { sdk: true };

/** A model without properties becomes a plain string, list or dictionary in an SDK, whatever it is called. */
export const isClass = (schema: Schema) => schema.properties.size > 0;

export const classNameOf = ({ definition, name }: Schema) =>
  name === undefined ? undefined : (definition.get("x-ms-client-name").text ?? name);

/** Generators choose the letter case and the separators themselves. */
export const identifierOf = (name: string | undefined) => name?.replace(/[^\p{L}\d]/gu, "").toLowerCase();

/** The names and shapes that Azure's generators give to a property or a parameter. */
export function compareClientNames(sides: Sides<Placed>, key: string, note: (change: Change) => void): void {
  const both = (keyword: string) => [sides.before, sides.after].map(({ schema }) => schema.node.get(keyword));
  const [was, now] = both("x-ms-client-name");
  if (identifierOf(was?.text ?? key) !== identifierOf(now?.text ?? key)) {
    const says = changedFrom("its client name", was?.text ?? key, now?.text ?? key);
    note({ ...ownKeyword(sides, "x-ms-client-name"), kind: "client-name-changed", says, harms: sdk });
  }
  const [wasFlat, isFlat] = both("x-ms-client-flatten").map(({ isTrue }) => isTrue);
  if (wasFlat !== isFlat) {
    const says = `is ${isFlat ? "now" : "no longer"} flattened into its owner`;
    note({ ...ownKeyword(sides, "x-ms-client-flatten"), kind: "client-name-changed", says, harms: sdk });
  }
}

/** For a keyword that counts only where it is written, not through a `$ref`. */
function ownKeyword({ before, after }: Sides<Placed>, keyword: string): Pick<Change, "name" | "at" | "facts"> {
  const [was, now] = [before, after].map(({ schema: { node } }) => (node.has(keyword) ? node.get(keyword) : node));
  return { name: before.name, at: now ?? after.schema.node, facts: was };
}

export function compareClientTypes(step: Step): void {
  const [before, after] = [step.before.schema, step.after.schema];
  const [was, now] = [classNameOf(before), classNameOf(after)];
  if ((before.name !== after.name || was !== now) && (isClass(before) || isClass(after))) {
    const target = after.definition;
    const isRenamed = was !== undefined && now !== undefined && identifierOf(was) !== identifierOf(now);
    step.note({
      kind: "model-replaced",
      name: before.name === undefined ? step.before.name : named(before.name),
      says:
        before.name === after.name
          ? changedFrom("its client name", was, now)
          : `gave way to ${after.name === undefined ? "an inline schema" : code(after.name)}`,
      at: before.name !== after.name && after.node.ref !== undefined ? after.node.get("$ref") : target,
      facts: [before.definition, target],
      harms: { sdk: isRenamed && isClass(before) },
      gone: isRenamed || after.name !== undefined ? [before] : [],
    });
  }
  compareClientEnum(step);
}

function compareClientEnum(step: Step): void {
  const [was, now] = [step.before.schema.get("x-ms-enum"), step.after.schema.get("x-ms-enum")];
  if (!step.before.values || (!was.exists && !now.exists)) return;
  const note = (kind: Change["kind"], says: string, breaks: boolean, member?: string) => {
    const site = atKeyword(step, "x-ms-enum");
    const [old, current] = member === undefined ? [] : [was.get(member), now.get(member)];
    const at = site.at.value === now.value && current?.exists ? current : site.at;
    step.note({ ...site, kind, says, at, facts: [site.facts, old, current], harms: { sdk: breaks } });
  };
  const [oldName, newName] = [was.get("name").text, now.get("name").text];
  if (!was.exists || !now.exists) {
    const says = changedFrom("the x-ms-enum", oldName, newName ?? (now.exists ? "" : undefined));
    note(now.exists ? "client-enum-added" : "client-enum-removed", says, was.exists);
    return;
  }
  if (identifierOf(oldName) !== identifierOf(newName))
    note("client-enum-changed", changedFrom("the enum name", oldName, newName), true, "name");
  const members = pairUp(was.get("values").children(), now.get("values").children(), (it) => it.get("value").value);
  for (const pair of members.pairs) {
    const [old, current] = pair.map((member) => member.get(member.has("name") ? "name" : "value"));
    if (!old?.text || !current?.text || identifierOf(old.text) === identifierOf(current.text)) continue;
    const site = atKeyword(step, "x-ms-enum");
    const says = changedFrom("a member's name", old.text, current.text);
    const at = site.at.value === now.value ? current : site.at;
    step.note({ ...site, kind: "client-enum-changed", says, at, facts: [site.facts, old, current], harms: sdk });
  }
  const isOpen = now.get("modelAsString").isTrue;
  if (was.get("modelAsString").isTrue !== isOpen)
    note("client-enum-changed", `is now ${isOpen ? "an open" : "a closed"} enum`, true, "modelAsString");
}
