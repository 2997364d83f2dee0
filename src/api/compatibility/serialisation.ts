import { code } from "../phrases.ts";
import { narrower } from "./change.ts";
import { compareEncoding, encodingOf } from "./encoding.ts";
import type { Exchange } from "./exchange.ts";
import type { Input } from "./inputs.ts";
import type { Name } from "./name.ts";
import type { Sides } from "./site.ts";

/** A parameter's encoding, and the schema of what is encoded. */
export function compareSerialisation(exchange: Exchange, sides: Sides<Input>, name: Name): void {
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

  if (!isListNow) compareEncoding(exchange, sides, name, narrower);
  for (const flag of ["allowEmptyValue", "allowReserved"]) {
    const [old, at] = [was.node.get(flag), now.node.get(flag)];
    if (old.isTrue === at.isTrue) continue;
    const says = `${at.isTrue ? "now" : "no longer"} has ${code(flag)}`;
    exchange.note({ kind: "serialisation-changed", name, says, at, facts: old, harms: { request: old.isTrue } });
  }
}
