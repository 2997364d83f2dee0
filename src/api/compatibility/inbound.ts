import { type Fact, keysOf } from "../fact.ts";
import type { Node } from "../node.ts";
import { methods, Operation } from "../operation.ts";
import { code } from "../phrases.ts";
import type { Spec } from "../spec.ts";
import { type Change, deprecationOf, wider } from "./change.ts";
import { compareContent } from "./content.ts";
import type { Exchange } from "./exchange.ts";
import { allInputsOf, inputsOf } from "./inputs.ts";
import { partOf } from "./name.ts";
import { neighbourOf } from "./neighbour.ts";
import { pairUp } from "./pair-up.ts";
import type { Sides } from "./site.ts";

const operationsIn = (spec: Spec, entry: Node) =>
  methods.flatMap((method) => {
    const node = entry.resolve()?.get(method);
    return node?.exists ? [new Operation(spec, entry.key, entry, method, node)] : [];
  });

/** Webhooks and callbacks: the server sends the request, so its body is held to the rules for a response. */
export function compareInbound(
  what: "webhook" | "callback",
  specs: Sides<Spec>,
  tables: Sides<Node>,
  note: (change: Change, operations: Operation[]) => void,
  exchangeOf: (before: Operation, after: Operation) => Exchange,
): void {
  if (tables.before.ref !== undefined || tables.after.ref !== undefined) return;
  const nameOf = ({ key }: Node) => partOf("", `the ${what} ${code(key)}`);
  const { pairs, removed, added } = pairUp(
    tables.before.children(),
    tables.after.children(),
    ({ key }) => key,
    // A callback's name is only a label: its URL is what the server calls.
    (entry) => (what === "callback" ? Object.keys(entry.resolve()?.value ?? {}).join() || undefined : undefined),
  );
  const within = (spec: Spec, entry: Node) =>
    (what === "webhook" ? [entry] : (entry.resolve()?.children() ?? [])).flatMap((item) => operationsIn(spec, item));
  for (const was of removed) {
    const operations = within(specs.before, was);
    const at = neighbourOf(was, tables.after);
    const facts: Fact = [was, keysOf(tables.after)];
    const deprecated = operations[0] && deprecationOf(operations[0].node);
    note(
      { kind: "operation-removed", name: nameOf(was), says: "was removed", at, facts, harms: wider, deprecated },
      operations,
    );
  }
  for (const now of added) {
    const facts = keysOf(tables.before);
    note({ kind: "operation-added", name: nameOf(now), says: "was added", at: now, facts }, within(specs.after, now));
  }
  for (const [was, now] of pairs) {
    const calls = pairUp(within(specs.before, was), within(specs.after, now), ({ method }) => method);
    for (const call of calls.removed) {
      const [item] = what === "webhook" ? [now.resolve()] : (now.resolve()?.children() ?? []).map((it) => it.resolve());
      if (!item?.children().every((member) => member.resolve())) continue;
      const says = `is no longer sent by ${code(call.method.toUpperCase())}`;
      const site = { name: nameOf(was), at: neighbourOf(call.node, item) };
      const facts: Fact = [call.node, keysOf(item)];
      note({ ...site, facts, kind: "operation-removed", says, harms: wider, deprecated: deprecationOf(call.node) }, [
        call,
      ]);
    }
    for (const [before, after] of calls.pairs) {
      const exchange = exchangeOf(before, after);
      noteLostParameters(exchange, nameOf(was).within);
      const [sent, sends] = [before.body?.node, after.body?.node];
      if (sent && sends && sent.ref === undefined && sends.ref === undefined)
        compareContent(exchange, { before: sent, after: sends }, "response", nameOf(was));
      for (const [old, current] of pairUp(before.responses, after.responses, (it) => it.code).pairs) {
        const name = partOf("", `the answer to the ${what} ${code(was.key)}`);
        if (old.schema && current.schema)
          exchange.compare({ schema: old.schema, name }, { schema: current.schema, name }, "request");
      }
    }
  }
}

/** A receiver can count on what the server always sent, such as a signature. */
function noteLostParameters({ before, after, note }: Exchange, within: string): void {
  const [olds, news] = [inputsOf(before, after), inputsOf(after, before)];
  for (const was of olds.filter((it) => it.required && it.in !== "body")) {
    const now = news.find((it) => it.in === was.in && it.name.toLowerCase() === was.name.toLowerCase());
    if (now?.required) continue;
    note({
      kind: now ? "became-optional" : "parameter-removed",
      name: partOf("", `the ${was.in} parameter ${code(was.name)} of ${within}`),
      says: now ? "is no longer required" : "was removed",
      at: now?.node.get("required") ?? neighbourOf(was.use, after.node.get("parameters")),
      facts: [was.node.get("required"), allInputsOf(after)],
      harms: wider,
      deprecated: deprecationOf(was.node),
    });
  }
}
