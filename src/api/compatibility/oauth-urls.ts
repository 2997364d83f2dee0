import type { Node } from "../node.ts";
import { code } from "../phrases.ts";
import type { Spec } from "../spec.ts";
import { type Credential, flowsOf, serves, waysInto } from "./credentials.ts";
import type { Exchange } from "./exchange.ts";
import { changedFrom, partOf } from "./name.ts";
import { neighbourOf } from "./neighbour.ts";

/** Each URL of `held`, with what stands for it in `heir`. */
function urlsOf(held: Credential, heir: Credential): [was: Node, now: Node][] {
  if (!held.scheme || !heir.scheme) return [];
  const flows = flowsOf(heir.scheme);
  const urls: [Node, Node][] = [[held.scheme.get("openIdConnectUrl"), heir.scheme.get("openIdConnectUrl")]];
  for (const [name, was] of flowsOf(held.scheme)) {
    const now = flows.get(name);
    if (!now) continue;
    // Swagger's `tokenUrl` on an implicit flow, and the like, is one that no client calls.
    if (/^(implicit|authorizationCode)$/.test(name))
      urls.push([was.get("authorizationUrl"), now.get("authorizationUrl")]);
    if (name === "implicit") continue;
    urls.push([was.get("tokenUrl"), now.get("tokenUrl")]);
    // Without a URL of its own, a token is refreshed where it was issued. Swagger has no way to state one.
    if (now !== heir.scheme)
      urls.push([was.get("refreshUrl"), now.get(now.has("refreshUrl") ? "refreshUrl" : "tokenUrl")]);
  }
  return urls.filter(([was, now]) => was.text && now.text);
}

function serverOf({ root }: Spec): string {
  const host = root.get("host").text;
  return (host ? `https://${host}` : root.at("servers", "0", "url").text) ?? "";
}

/** Its spellings: in full, and, since a server may change, from the root of the API's own server. */
function spellingsOf({ text = "" }: Node, spec: Spec): string[] {
  const [server, unknown] = [serverOf(spec), "https://server.invalid"];
  const base = new URL(URL.canParse(server, unknown) ? server : "", unknown);
  if (!URL.canParse(text, base.href)) return [text];
  const { origin, pathname, search } = new URL(text, base);
  const path = pathname.replace(/\/$/, "") + search;
  return origin === base.origin ? [origin + path, path] : [origin + path];
}

/** Clients are set up with the places where they get their tokens. In ARM the platform tells them. */
export function compareOAuthUrls({ before, after, isArm, note }: Exchange): void {
  const [olds, news] = [waysInto(before).flat(), waysInto(after).flat()];
  const isSame = ([was, now]: [Node, Node]) =>
    was.text === now.text || spellingsOf(was, before.spec).some((it) => spellingsOf(now, after.spec).includes(it));
  for (const held of olds) {
    const heirs = news.filter((it) => serves(held, it));
    const heir = heirs.find(({ name }) => name === held.name) ?? heirs[0];
    if (!heir || heirs.some((it) => urlsOf(held, it).every(isSame))) continue;
    const moved = urlsOf(held, heir).filter((urls) => !isSame(urls));
    for (const [was, now] of moved) {
      const isDropped = was.key !== now.key;
      note({
        kind: "security-changed",
        name: partOf("", `the security scheme ${code(held.name)}`),
        says: changedFrom(`its ${was.key}`, was.text, isDropped ? undefined : now.text),
        at: isDropped && now.parent ? neighbourOf(was, now.parent) : now,
        facts: [was, now, now.parent?.get(was.key)],
        harms: { request: !isArm },
      });
    }
  }
}
