import { keysOf, wholeValueOf } from "../fact.ts";
import type { Node } from "../node.ts";
import type { Operation } from "../operation.ts";
import { code } from "../phrases.ts";
import { Schema } from "../schema.ts";
import type { Direction } from "../visibility.ts";
import { compareFormEncoding } from "./encoding.ts";
import type { Exchange } from "./exchange.ts";
import { isForm } from "./inputs.ts";
import { type Name, partOf } from "./name.ts";
import { neighbourOf } from "./neighbour.ts";
import { pairUp } from "./pair-up.ts";
import type { Sides } from "./site.ts";

/** A body in one media type. */
interface Representation {
  mediaType: string;
  /** Where the media type is listed; undefined when Swagger's `consumes` or `produces` is not given. */
  entry: Node | undefined;
  schema: Node;
}

const normal = (mediaType: string) => mediaType.toLowerCase().replace(/\s|;\s*charset=[^;]*/g, "");
const bare = ({ mediaType }: Representation) => mediaType.split(";", 1)[0] ?? "";
const includes = (range: Representation, item: Representation) =>
  bare(range).endsWith("/*") && (bare(range) === "*/*" || bare(item).startsWith(bare(range).slice(0, -1)));

function representationsOf(operation: Operation, message: Node, direction: Direction): Representation[] {
  if (operation.spec.dialect !== "2.0") {
    const entries = message.get("content").children();
    return entries.map((entry) => ({ mediaType: normal(entry.key), entry, schema: entry.get("schema") }));
  }
  const schema = message.get("schema");
  if (!schema.exists && message !== operation.node) return [];
  const key = direction === "request" ? "consumes" : "produces";
  const entries = (operation.node.has(key) ? operation.node : operation.spec.root).get(key).children();
  return entries.length > 0
    ? entries.map((entry) => ({ mediaType: normal(entry.text ?? ""), entry, schema }))
    : [{ mediaType: "*/*", entry: undefined, schema }];
}

const listed = (all: readonly Representation[]) => {
  const list = all[0]?.entry?.parent;
  return list && (list.key === "content" ? keysOf(list) : wholeValueOf(list));
};

/** Swagger's form fields have no body to hold their media types: the operation stands for it. */
export function compareFormTypes(exchange: Exchange): void {
  const { before, after, scope } = exchange;
  const isStated = (it: Operation) =>
    representationsOf(it, it.node, "request").every(({ mediaType }) => isForm(mediaType));
  if (isStated(before) && isStated(after))
    compareContent(exchange, { before: before.node, after: after.node }, "request", partOf(scope, "the form"));
}

/** The media types of a request body or a response, and the schema of each. `shared` names one that many refer to. */
export function compareContent(
  exchange: Exchange,
  messages: Sides<Node>,
  direction: Direction,
  name: Name,
  shared = name,
): void {
  const { note } = exchange;
  const olds = representationsOf(exchange.before, messages.before, direction);
  const news = representationsOf(exchange.after, messages.after, direction);
  const [[first], [next]] = [olds, news];
  const holder = ({ spec }: Operation, message: Node) => message.get(spec.dialect === "2.0" ? "schema" : "content");
  if (!first || !next) {
    const site = {
      name: shared,
      at: holder(exchange.after, messages.after),
      facts: holder(exchange.before, messages.before),
    };
    const gone = olds.flatMap(({ schema }) => Schema.at(schema) ?? []);
    if (first)
      note({
        ...site,
        kind: "body-removed",
        says: "no longer has content",
        harms: { [direction]: gone.length > 0 },
        gone,
      });
    if (next) note({ ...site, kind: "body-added", says: "now has content" });
    return;
  }

  const { pairs, removed, added } = pairUp(olds, news, ({ mediaType }) => mediaType);
  // Swagger lists media types once for every body of an operation, so they are no one body's.
  const owner = next.entry?.parent?.key === "content" ? shared : { ...name, within: `the ${direction}` };
  for (const was of removed) {
    // A client that took any type from the server takes this one; one that sent any type may have sent another.
    const narrows = (now: Representation) => includes(was, now) && (direction === "response" || !was.entry);
    const heir = news.find(
      (now) => includes(now, was) || narrows(now) || (bare(now) === bare(was) && was.mediaType === bare(was)),
    );
    if (heir) pairs.push([was, heir]);
    else if (was.entry && next.entry?.parent) {
      note({
        kind: "media-type-removed",
        name: owner,
        says: `can no longer be ${code(was.mediaType)}`,
        at: neighbourOf(was.entry, next.entry.parent),
        facts: [was.entry, listed(news)],
        harms: { [direction]: true },
        gone: [new Schema(was.schema)],
      });
    }
  }
  for (const { entry, mediaType } of first.entry ? added : []) {
    const says = `can now be ${code(mediaType)}`;
    if (entry) note({ kind: "media-type-added", name: owner, says, at: entry, facts: listed(olds) });
  }
  for (const [was, now] of pairs) {
    // A media type without a schema says nothing, which is not the same as allowing anything.
    if (!was.schema.exists || !now.schema.exists) continue;
    const [before, after] = [new Schema(was.schema), new Schema(now.schema)];
    exchange.compare({ schema: before, name }, { schema: after, name }, direction, isForm(now.mediaType));
    if (
      direction === "request" &&
      bare(now) === "application/x-www-form-urlencoded" &&
      was.entry?.has("schema") &&
      now.entry?.has("schema")
    )
      compareFormEncoding(exchange, { before: was.entry, after: now.entry }, name);
  }
}
