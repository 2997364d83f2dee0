import type { Parameter } from "../operation.ts";
import { code } from "../phrases.ts";
import { narrower } from "./change.ts";
import type { Exchange } from "./exchange.ts";
import type { Name } from "./name.ts";
import type { Sides } from "./site.ts";

const keywords = ["content", "collectionFormat", "style", "explode"];
const delimiters: Record<string, string> = {
  form: "csv",
  simple: "csv",
  spaceDelimited: "ssv",
  pipeDelimited: "pipes",
};

/** How a value is written into a URL or a header, in words that Swagger and OpenAPI 3 can share. */
function encodingOf({ node, schema, in: location }: Parameter): string {
  const [content] = node.get("content").children();
  if (content) return content.key;
  const style = node.get("style").text ?? (location === "path" || location === "header" ? "simple" : "form");
  const explodes = node.get("explode").value ?? style === "form";
  const isPrefixed = style === "label" || style === "matrix";
  if (schema.type !== "array" && schema.type !== "object") return isPrefixed ? style : "plain";
  if (schema.node.value === node.value && node.has("in")) return node.get("collectionFormat").text ?? "csv";
  if (schema.type === "object" || isPrefixed || style === "deepObject")
    return explodes && style !== "deepObject" ? `${style}, exploded` : style;
  return explodes && style !== "simple" ? "multi" : (delimiters[style] ?? style);
}

/** A parameter's encoding, and the schema of what is encoded. */
export function compareSerialisation(exchange: Exchange, sides: Sides<Parameter>, name: Name): void {
  const { before: was, after: now } = sides;
  if (was.schema.opaque || now.schema.opaque) return;
  const [from, to] = [encodingOf(was), encodingOf(now)];
  // One value is written just as a list of one is.
  const isListNow = from === "plain" && was.schema.type !== undefined && /^(multi|csv|ssv|tsv|pipes)$/.test(to);
  const item = isListNow && !exchange.isArm ? now.schema.items : undefined;
  exchange.compare(
    { schema: was.schema, name },
    { schema: item ?? now.schema, name },
    "request",
    !was.node.has("content"),
  );
  const type = now.schema.get("type");
  if (item) exchange.note({ kind: "type-changed", name, says: "now takes a list", at: type, facts: was.node });

  const facts = [was, now].map(({ node }) => keywords.map((keyword) => node.get(keyword)));
  const changed = keywords.find((keyword) => was.node.get(keyword).value !== now.node.get(keyword).value);
  const isRetyped = was.schema.type !== now.schema.type && changed === undefined;
  if (from !== to && !isListNow && !isRetyped) {
    const says = `is now serialised as ${code(to)}, not ${code(from)}`;
    const at = now.node.get(changed ?? "style");
    exchange.note({ kind: "serialisation-changed", name, says, at, facts, harms: narrower });
  }
  for (const flag of ["allowEmptyValue", "allowReserved"]) {
    const [old, at] = [was.node.get(flag), now.node.get(flag)];
    if (old.isTrue === at.isTrue) continue;
    const says = `${at.isTrue ? "now" : "no longer"} has ${code(flag)}`;
    exchange.note({ kind: "serialisation-changed", name, says, at, facts: old, harms: { request: old.isTrue } });
  }
}
