import type { Parameter } from "../operation.ts";
import { code, listOf } from "../phrases.ts";
import type { Kind } from "./change.ts";
import { compareClientNames, identifierOf } from "./client-types.ts";
import type { Exchange } from "./exchange.ts";
import { changedFrom, type Name, partOf } from "./name.ts";
import type { Sides } from "./site.ts";

const sdk = { sdk: true };

/** What decides the name and the kind of an SDK's method, with what holds where it is not stated. */
const settings: { kind: Kind; keys: string[]; unstated?: unknown }[] = [
  { kind: "long-running-changed", keys: ["x-ms-long-running-operation"], unstated: false },
  { kind: "long-running-changed", keys: ["x-ms-long-running-operation-options", "final-state-via"] },
  { kind: "paging-changed", keys: ["x-ms-pageable", "itemName"], unstated: "value" },
  { kind: "paging-changed", keys: ["x-ms-pageable", "nextLinkName"] },
];

export function compareClientMethod({ before, after, scope, note }: Exchange): void {
  const name = { ...partOf(scope, `operation ${code(before.label)}`), isScopeEnough: true };
  const site = (...keys: string[]) => ({ name, at: after.node.at(...keys), facts: before.node.at(...keys) });
  if (before.id !== after.id) {
    const harms = { sdk: before.id !== undefined && identifierOf(before.id) !== identifierOf(after.id) };
    const says = changedFrom("the operationId", before.id, after.id);
    note({ ...site("operationId"), kind: "operation-id-changed", says, harms });
  }
  if (after.node.get("deprecated").isTrue && !before.node.get("deprecated").isTrue)
    note({ ...site("deprecated"), kind: "became-deprecated", says: "is now deprecated" });

  const isPaged = after.node.has("x-ms-pageable");
  const pagingChanged = before.node.has("x-ms-pageable") !== isPaged;
  if (pagingChanged) {
    const says = `is ${isPaged ? "now" : "no longer"} paged`;
    note({ ...site("x-ms-pageable"), kind: "paging-changed", says, harms: sdk });
  }
  for (const { kind, keys, unstated } of settings) {
    const [was, now] = [before, after].map(({ node }) => node.at(...keys).value ?? unstated);
    if (was === now || (kind === "paging-changed" && pagingChanged)) continue;
    // Stating where the result or the next page is, where nothing was stated, leaves the method as it is.
    const harms = { sdk: was !== undefined && (now !== undefined || kind === "paging-changed") };
    note({ ...site(...keys), kind, says: changedFrom(keys.at(-1) ?? "", was, now), harms });
  }
}

/** A shared parameter is set once on the client unless it says otherwise; generators do the same for these two. */
const isOnClient = ({ use, node, name }: Parameter) =>
  /^(subscriptionId|api-version)$/.test(name) ||
  (node.get("x-ms-parameter-location").text ?? (use.ref === undefined ? "method" : "client")) === "client";

const isConstant = ({ required, schema }: Parameter) =>
  required && schema.get("enum").children().length === 1 && !schema.get("x-ms-enum").get("modelAsString").isTrue;

export function compareClientParameter({ note }: Exchange, sides: Sides<Parameter>, name: Name): void {
  const { before: was, after: now } = sides;
  if (was.name === now.name && was.in !== "body")
    compareClientNames({ before: { schema: was.schema, name }, after: { schema: now.schema, name } }, was.name, note);
  if (isOnClient(was) !== isOnClient(now)) {
    const says = `moved to the SDK's ${isOnClient(now) ? "client" : "method"}`;
    const facts = [was, now].map(({ node }) => node.get("x-ms-parameter-location"));
    note({ kind: "client-parameter-changed", name, says, at: now.use, facts, harms: sdk });
  }
  if (isConstant(was) !== isConstant(now) && was.name !== "api-version") {
    const says = `is ${isConstant(now) ? "now" : "no longer"} a constant, which an SDK sends by itself`;
    note({
      kind: "constant-changed",
      name,
      says,
      at: now.schema.get("enum"),
      facts: was.schema.fact("enum"),
      harms: sdk,
    });
  }
}

/** An SDK takes required parameters by position, and the others by name. */
export function compareParameterOrder(exchange: Exchange, pairs: readonly [Parameter, Parameter][]): void {
  if (!exchange.isArm) return;
  const { before, after, scope, note } = exchange;
  const arguments_ = pairs
    .filter((pair) => pair.every((it) => !isOnClient(it) && !isConstant(it) && it.use.parent?.key === "parameters"))
    .sort(([a], [b]) => before.parameters.indexOf(a) - before.parameters.indexOf(b));
  const misplaced = (list: typeof arguments_) => {
    const news = list.map(([, now]) => now);
    const sorted = news.toSorted((a, b) => after.parameters.indexOf(a) - after.parameters.indexOf(b));
    return sorted.filter((now, index) => now !== news[index]);
  };
  const positional = misplaced(arguments_.filter((pair) => pair.every(({ required }) => required)));
  const moved = positional.length > 0 ? positional : misplaced(arguments_);
  if (!moved[0]) return;
  note({
    kind: "parameter-reordered",
    name: { ...partOf(scope, `operation ${code(before.label)}`), isScopeEnough: true },
    says: `now takes ${listOf(moved.map(({ name }) => name))} in this order`,
    at: moved[0].use,
    facts: arguments_.flat().map(({ node }) => node.get("name")),
    harms: { sdk: positional.length > 0 },
  });
}
