import type { Node } from "../../api/node.ts";
import type { Operation } from "../../api/operation.ts";

/**
 * The `api-version` that an example of `operation` should ask for, if `asked` will not do. That is the spec's,
 * unless the operation's own parameter allows only others.
 */
export function versionInsteadOf(asked: string, { spec, parameters }: Operation): Node | undefined {
  const own = spec.root.at("info", "version");
  const parameter = parameters.find(({ name }) => name === "api-version");
  const allowed = parameter?.schema.node.get("enum").children() ?? [];
  const pinned = allowed.some(({ text }) => text === own.text) ? [] : allowed;
  const versions = [...pinned, own].filter(({ text }) => text);
  return versions.some(({ text }) => text?.toLowerCase() === asked.toLowerCase()) ? undefined : versions[0];
}
