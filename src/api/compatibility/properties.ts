import type { Fact } from "../fact.ts";
import type { Node } from "../node.ts";
import { code, listOf } from "../phrases.ts";
import type { Schema } from "../schema.ts";
import { mutabilityOf, travelsIn } from "../visibility.ts";
import { type Channels, deprecationOf } from "./change.ts";
import { compareClientNames } from "./client-types.ts";
import { conflictsWithMap } from "./map-entries.ts";
import { memberName } from "./name.ts";
import { neighbourOf } from "./neighbour.ts";
import type { Step } from "./pair.ts";
import { noteLostParents } from "./parents.ts";
import { appliesTo, nameOfPart, type Placed, type Shape } from "./shape.ts";
import { atKeyword, type Sides, siteOf } from "./site.ts";

/** The part that lists a property, or an item of `required`. */
const ownerOf = (member: Node | undefined) => member?.parent?.parent;

const channelsOf = (property: Schema | undefined): Channels => ({
  request: !property || travelsIn("request", property),
  response: !property || travelsIn("response", property),
});

export function compareProperties(step: Step): void {
  const { before, after } = step;
  if (!appliesTo("object", before, after)) return;
  const [olds, news] = [before.schema.properties, after.schema.properties];
  const required = { before: before.schema.required, after: after.schema.required };
  const explained = noteLostParents(step);
  for (const [key, was] of olds) {
    const now = news.get(key);
    if (now) compareProperty(step, key, { before: was, after: now });
    else if (!explained.has(key)) noteRemoval(step, key, was, required.before.has(key));
  }
  for (const [key, now] of news) if (!olds.has(key)) noteAddition(step, key, now, required);
  for (const key of new Set([...required.before.keys(), ...required.after.keys()])) {
    // A required name that is missing from a list of properties is a slip, of which no client knows.
    if (olds.has(key) ? news.has(key) : olds.size + news.size === 0) compareRequired(step, key, required);
  }
}

function noteRemoval(step: Step, key: string, was: Schema, wasRequired: boolean): void {
  const { name, holder, redirect } = siteOf(step, ownerOf(was.node), undefined);
  step.note({
    kind: "property-removed",
    name: memberName(name, key),
    says: "was removed",
    at: redirect ?? neighbourOf(was.node, holder.get("properties")),
    facts: [step.after.schema.lacks("properties", key), was.node],
    harms: { ...channelsOf(was), sdk: true },
    gone: [was],
    deprecated: deprecationOf(was),
    wasOptional: !wasRequired,
  });
}

function noteAddition(step: Step, key: string, now: Schema, required: Sides<Map<string, Node>>): void {
  const { name, redirect } = siteOf(step, undefined, ownerOf(now.node));
  const demand = required.before.has(key) || now.opaque ? undefined : required.after.get(key);
  const mustBeSent = !!demand && travelsIn("request", now);
  const site = { name: memberName(name, key), at: redirect ?? now.node };
  const facts: Fact = [now.node, demand, step.before.schema.lacks("properties", key)];
  step.note({
    ...site,
    kind: mustBeSent ? "required-property-added" : "property-added",
    says: mustBeSent ? "is new and required" : "was added",
    facts,
    harms: { request: mustBeSent },
  });
  for (const conflict of conflictsWithMap(step, key, now))
    step.note({ ...conflict, ...site, facts: [facts, conflict.facts] });
}

function compareRequired(step: Step, key: string, required: Sides<Map<string, Node>>): void {
  const { before, after } = step;
  const [was, now] = [required.before.get(key), required.after.get(key)];
  const [old, current] = [before, after].map(({ schema }) => schema.properties.get(key));
  const [wasIn, nowIn] = [channelsOf(old), channelsOf(current)];
  const mustNowBeSent = !!now && nowIn.request && !(was && wasIn.request);
  if ((!was === !now && !mustNowBeSent) || old?.opaque || current?.opaque) return;
  const { name, holder, redirect } = siteOf(step, ownerOf(was), ownerOf(now));
  const list = holder.get("required");
  step.note({
    kind: now ? "became-required" : "became-optional",
    name: memberName(name, key),
    says: !now ? "is no longer required" : was ? "must now be sent" : `became required${unlessOtherBranch(step, now)}`,
    at: redirect ?? now ?? (was && list.exists ? neighbourOf(was, list) : (current?.node ?? holder)),
    facts: [now ?? after.schema.lacksItem("required", key), was ?? before.schema.lacksItem("required", key)],
    harms: { request: mustNowBeSent, response: !now && wasIn.response && nowIn.response },
  });
}

/** A new list of branches that each require something asks for only one of them. */
function unlessOtherBranch({ before }: Step, demand: Node): string {
  const list = ownerOf(demand)?.parent;
  const isChoice = list && /^(one|any)Of$/.test(list.key) && list.children().length > 1;
  return isChoice && before.schema.variants.length === 0 ? `, unless another branch of ${code(list.key)} is met` : "";
}

function compareProperty(step: Step, key: string, { before: was, after: now }: Sides<Schema>): void {
  const place = (side: Shape, schema: Schema): Placed => ({
    schema,
    only: side.pinned?.key === key ? side.pinned.value : undefined,
    name: memberName(nameOfPart(side, ownerOf(schema.node) ?? schema.node), key),
  });
  const sides = { before: place(step.before, was), after: place(step.after, now) };
  const [wasIn, nowIn] = [channelsOf(was), channelsOf(now)];
  const carries = { request: wasIn.request && nowIn.request, response: wasIn.response && nowIn.response, sdk: true };
  step.pair.link(step.pairOf(sides.before, sides.after), carries);
  if (was.opaque || now.opaque) return;

  const [olds, news] = [phasesOf(was), phasesOf(now)];
  const [lost, gained] = [olds.filter((it) => !news.includes(it)), news.filter((it) => !olds.includes(it))];
  if (lost.length + gained.length > 0) {
    const keyword = ["readOnly", "writeOnly"].find((flag) => was.is(flag) !== now.is(flag)) ?? "x-ms-mutability";
    const harms = { request: lost.some((phase) => phase !== "read"), response: lost.includes("read") };
    const says =
      !nowIn.request && wasIn.request
        ? "became read-only"
        : harms.response
          ? "is no longer returned"
          : `${lost.length > 0 ? "no longer allows" : "now allows"} ${listOf(lost.length > 0 ? lost : gained)}`;
    const deprecated = deprecationOf(was);
    step.note({ ...atKeyword(sides, keyword), kind: "visibility-changed", says, harms, deprecated });
  }
  if (now.is("deprecated") && !was.is("deprecated"))
    step.note({ ...atKeyword(sides, "deprecated"), kind: "became-deprecated", says: "is now deprecated" });
  compareClientNames(sides, key, step.note);
}

const phasesOf = (property: Schema) =>
  ["read", "create", "update"].filter(
    (phase) =>
      travelsIn(phase === "read" ? "response" : "request", property) &&
      (mutabilityOf(property)?.includes(phase) ?? true),
  );
