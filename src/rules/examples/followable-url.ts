import type { Node } from "../../api/node.ts";
import { code } from "../../api/phrases.ts";
import type { Spec } from "../../api/spec.ts";

/** Why a client of `spec` could not follow the URL in `node`, if it could not. */
export function whyNotFollowable({ text = "" }: Node, { root }: Spec): string | undefined {
  if (!URL.canParse(text)) return text ? "is not a URL" : "is empty";
  const { hostname, searchParams } = new URL(text);
  const [host, version] = [root.get("host").text, root.at("info", "version").text];
  if (host && hostname !== host.toLowerCase() && !hostname.endsWith(`.${host.toLowerCase()}`))
    return `is not on ${code(host)}`;
  const asked = searchParams.get("api-version");
  if (asked === null) return "has no `api-version`";
  return version && asked.toLowerCase() !== version.toLowerCase()
    ? `asks for ${code(asked)}, not ${code(version)}`
    : undefined;
}
