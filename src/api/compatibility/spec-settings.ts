import { code } from "../phrases.ts";
import type { Spec } from "../spec.ts";
import type { Ledger } from "./ledger.ts";
import { changedFrom, partOf } from "./name.ts";
import { pairUp } from "./pair-up.ts";
import type { Sides } from "./site.ts";

const name = partOf("", "the API");

/** What a spec says of itself as a whole. None of it breaks a client by itself. */
export function compareSettings(ledger: Ledger, { before, after }: Sides<Spec>): void {
  const settings = [
    { kind: "version-changed", what: "its version", keys: ["info", "version"] },
    { kind: "server-changed", what: "the host", keys: ["host"] },
    { kind: "server-changed", what: "the server", keys: ["servers", "0", "url"] },
  ] as const;
  for (const { kind, what, keys } of settings) {
    const [facts, at] = [before.root.at(...keys), after.root.at(...keys)];
    if (facts.value !== at.value)
      ledger.note({ kind, name, says: changedFrom(what, facts.value, at.value), at, facts });
  }
  for (const key of ["consumes", "produces"]) {
    const [facts, list] = [before.root.get(key), after.root.get(key)];
    for (const at of pairUp(facts.children(), list.children(), ({ text }) => text).added)
      ledger.note({ kind: "media-type-added", name, says: `now ${key} ${code(at.text ?? "")}`, at, facts });
  }
}
