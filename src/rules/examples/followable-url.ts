import type { Node } from "../../api/node.ts";
import type { Operation } from "../../api/operation.ts";
import { code } from "../../api/phrases.ts";
import { versionInsteadOf } from "./expected-version.ts";

/** Why a client of `operation` could not follow the URL in `node`, if it could not. */
export function whyNotFollowable({ text = "" }: Node, operation: Operation): string | undefined {
  if (!URL.canParse(text)) return text ? "is not a URL" : "is empty";
  const url = new URL(text);
  const host = operation.spec.root.get("host").text;
  if (host && !isOn(url, host)) return `is not on ${code(host)}`;
  const asked = url.searchParams.get("api-version");
  if (asked === null) return "has no `api-version`";
  const version = versionInsteadOf(asked, operation)?.text;
  return version && `asks for ${code(asked)}, not ${code(version)}`;
}

/** Swagger's `host` may have a port. Read with the URL's scheme, a default port is the same as none. */
function isOn({ protocol, hostname, port }: URL, host: string): boolean {
  if (!URL.canParse(`${protocol}//${host}`)) return false;
  const stated = new URL(`${protocol}//${host}`);
  return `.${hostname}`.endsWith(`.${stated.hostname}`) && (!/:\d+$/.test(host) || port === stated.port);
}
