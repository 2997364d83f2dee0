import type { Operation } from "../operation.ts";
import { code } from "../phrases.ts";
import { narrower } from "./change.ts";
import type { Exchange } from "./exchange.ts";
import { partOf } from "./name.ts";
import { neighbourOf } from "./neighbour.ts";
import { pairUp } from "./pair-up.ts";

const listIn = ({ node, spec }: Operation) => (node.has("schemes") ? node : spec.root).get("schemes");

/** Swagger's `schemes`. Where there are none, it is whichever the spec itself is served by, which cannot be known. */
export function compareProtocols({ before, after, scope, note }: Exchange): void {
  const [was, now] = [listIn(before), listIn(after)];
  const [olds, news] = [was.children(), now.children()];
  if (olds.length === 0 || news.length === 0) return;
  const isOwn = was.parent === before.node || now.parent === after.node;
  const name = isOwn ? partOf(scope, "the operation") : partOf("", "the API");
  const { removed, added } = pairUp(olds, news, ({ text }) => text?.toLowerCase());
  const facts = [was, now];
  for (const gone of removed) {
    const says = `is no longer served over ${code(gone.text ?? "")}`;
    const at = was.parent === before.node && now.parent !== after.node ? after.node : neighbourOf(gone, now);
    note({ kind: "protocol-removed", name, says, at, facts, harms: narrower });
  }
  for (const at of added)
    note({ kind: "protocol-added", name, says: `is now served over ${code(at.text ?? "")}`, at, facts });
}
