import type { Node } from "../node.ts";
import { code } from "../phrases.ts";
import { Schema } from "../schema.ts";
import { alternativesOf } from "./alternatives.ts";
import { type Channels, narrower } from "./change.ts";
import type { Exchange } from "./exchange.ts";
import type { Input } from "./inputs.ts";
import { memberName, type Name, named } from "./name.ts";
import { pairUp } from "./pair-up.ts";
import type { Sides } from "./site.ts";

const keywords = ["content", "collectionFormat", "style", "explode"];
const delimiters: Record<string, string> = {
  form: "csv",
  simple: "csv",
  spaceDelimited: "ssv",
  pipeDelimited: "pipes",
};

type Encoded = Pick<Input, "node" | "encoding" | "schema" | "in">;

/** Through a branch that only adds null. */
function typeOf(schema: Schema): string | undefined {
  const [shape, ...others] = alternativesOf({ schema, name: named("") })?.shapes ?? [];
  return schema.type ?? (others.length === 0 ? shape?.types?.[0] : undefined);
}

/** How a value is written into a URL or a header, in words that Swagger and OpenAPI 3 can share. */
export function encodingOf({ node: own, encoding: node = own, schema, in: location }: Encoded): string {
  const type = typeOf(schema);
  const [content] = node.get("content").children();
  if (content) return content.key;
  const style = node.get("style").text ?? (location === "path" || location === "header" ? "simple" : "form");
  const explodes = node.get("explode").value ?? style === "form";
  const isPrefixed = style === "label" || style === "matrix";
  if (type !== "array" && type !== "object") return isPrefixed ? style : "plain";
  if (schema.node.value === node.value && node.has("in")) return node.get("collectionFormat").text ?? "csv";
  if (type === "object" || isPrefixed || style === "deepObject")
    return explodes && style !== "deepObject" ? `${style}, exploded` : style;
  return explodes && style !== "simple" ? "multi" : (delimiters[style] ?? style);
}

export function compareEncoding({ note }: Exchange, sides: Sides<Encoded>, name: Name, harms: Channels): void {
  const [was, now] = [sides.before.encoding ?? sides.before.node, sides.after.encoding ?? sides.after.node];
  const [from, to] = [encodingOf(sides.before), encodingOf(sides.after)];
  const changed = keywords.find((keyword) => was.get(keyword).value !== now.get(keyword).value);
  const isRetyped = typeOf(sides.before.schema) !== typeOf(sides.after.schema) && changed === undefined;
  if (from === to || isRetyped) return;
  const facts = [was, now].map((node) => keywords.map((keyword) => node.get(keyword)));
  const says = `is now serialised as ${code(to)}, not ${code(from)}`;
  note({ kind: "serialisation-changed", name, says, at: now.get(changed ?? "style"), facts, harms });
}

/** The `encoding` of each field of a URL-encoded form, given its entries in `content`. */
export function compareFormEncoding(exchange: Exchange, entries: Sides<Node>, name: Name): void {
  const fieldsOf = (entry: Node) =>
    Array.from(new Schema(entry.get("schema")).properties, ([key, schema]) => {
      return { node: entry.at("encoding", key), schema, in: "formData" };
    });
  for (const [before, after] of pairUp(fieldsOf(entries.before), fieldsOf(entries.after), ({ node }) => node.key).pairs)
    if (typeOf(before.schema) === typeOf(after.schema))
      compareEncoding(exchange, { before, after }, memberName(name, before.node.key), narrower);
}
