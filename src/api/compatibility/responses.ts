import { type Fact, keysOf } from "../fact.ts";
import type { Node } from "../node.ts";
import { type Response, schemasOf } from "../operation.ts";
import { code } from "../phrases.ts";
import { Schema } from "../schema.ts";
import { deprecationOf, wider } from "./change.ts";
import { compareContent } from "./content.ts";
import { compareEncoding } from "./encoding.ts";
import type { Exchange } from "./exchange.ts";
import { partOf } from "./name.ts";
import { neighbourOf } from "./neighbour.ts";
import { pairUp } from "./pair-up.ts";

export function compareResponses(exchange: Exchange): void {
  const { before, after, scope, note } = exchange;
  const [oldTable, table] = [before.node.get("responses"), after.node.get("responses")];
  if (oldTable.ref !== undefined || table.ref !== undefined) return;
  const nameOf = (response: Response) => partOf(scope, `the ${code(response.code)} response`);
  const { pairs, removed, added } = pairUp(
    before.responses,
    after.responses,
    (it) => it.code.toUpperCase(),
    // Where `default` is the only response, it describes success.
    (it) =>
      [before, after].some(
        (side) => side.responses.length === 1 && side.responses[0] === it && it.code === "default",
      ) ||
      it.code === "200" ||
      undefined,
  );
  for (const was of removed) {
    const isRange = (it: Response) => /^\dXX$/i.test(it.code);
    const heir = after.responses.find((now) => now.code[0] === was.code[0] && (isRange(now) || isRange(was)));
    if (heir) pairs.push([was, heir]);
    else {
      note({
        kind: "response-removed",
        name: nameOf(was),
        says: "was removed",
        at: neighbourOf(was.use, table),
        facts: [was.use, keysOf(table)],
        // No client depends on being refused.
        harms: { response: /^[23]/.test(was.code) },
        gone: schemasOf(was),
      });
    }
  }
  for (const now of added)
    note({ kind: "response-added", name: nameOf(now), says: "was added", at: now.use, facts: keysOf(oldTable) });
  for (const [was, now] of pairs) {
    if (was.node.ref !== undefined || now.node.ref !== undefined) continue;
    // Named as it is declared, a change to it is one finding, whichever statuses refer to it.
    const isShared = now.use.ref !== undefined && now.node.key !== "" && was.node.key === now.node.key;
    const shared = isShared ? partOf("", `the ${code(now.node.key)} response`) : undefined;
    compareContent(exchange, { before: was.node, after: now.node }, "response", nameOf(was), shared);
    compareHeaders(exchange, was.node.get("headers"), now.node.get("headers"));
  }
}

function compareHeaders(exchange: Exchange, olds: Node, news: Node): void {
  const { scope, note, compare } = exchange;
  const nameOf = ({ key }: Node) => partOf(scope, `the response header ${code(key)}`);
  const declared = (table: Node) => table.children().filter(({ key }) => key.toLowerCase() !== "content-type");
  const { pairs, removed, added } = pairUp(declared(olds), declared(news), ({ key }) => key.toLowerCase());
  for (const was of removed) {
    const [at, deprecated] = [neighbourOf(was, news), deprecationOf(was.resolve() ?? was)];
    const facts: Fact = [was, keysOf(news)];
    note({ kind: "header-removed", name: nameOf(was), says: "was removed", at, facts, harms: wider, deprecated });
  }
  for (const now of added)
    note({ kind: "header-added", name: nameOf(now), says: "was added", at: now, facts: keysOf(olds) });
  for (const [oldUse, use] of pairs) {
    const [was, now, name] = [oldUse.resolve(), use.resolve(), nameOf(oldUse)];
    if (!was || !now) continue;
    const [facts, at] = [was.get("required"), now.get("required")];
    if (facts.isTrue && !at.isTrue)
      note({ kind: "became-optional", name, says: "is no longer required", at, facts, harms: wider });
    const placed = (header: Node) => ({ schema: schemasOf({ node: header })[0] ?? new Schema(header), name });
    compare(placed(was), placed(now), "response", true);
    const encoded = (node: Node) => ({ node, schema: placed(node).schema, in: "header" });
    if (was.has("schema") && now.has("schema"))
      compareEncoding(exchange, { before: encoded(was), after: encoded(now) }, name, wider);
  }
}
