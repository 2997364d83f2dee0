import { templateNames } from "../../api/arm-path.ts";
import { type Fact, unknowable } from "../../api/fact.ts";
import type { Operation } from "../../api/operation.ts";
import { isList } from "../../source/json.ts";

/** Proof of which parameters an operation has. Unknowable if one of them is behind a `$ref` that leads nowhere. */
export const parameterList = ({ node }: Operation): Fact =>
  [node.parent, node].map((owner) => {
    const list = owner?.get("parameters");
    if (!list?.exists) return list;
    if (!isList(list.value)) return unknowable;
    const entries = list.children().map((use) => use.resolve());
    const named = entries.map((entry) =>
      entry?.get("name").text && entry.get("in").text ? [entry.get("name"), entry.get("in")] : unknowable,
    );
    return [list.get(String(entries.length)), named];
  });

/** Gateways mark a name that spans segments, and declare it bare: `{proxy+}`, `{+name}`, `{name=projects/*}`. */
const standsFor = (template: string, name: string) =>
  template === name || template.replace(/^(\+|\*+)|([+*]|=.*)$/g, "") === name;

/** The names that an operation's path has but does not declare, and the path parameters that it has no place for. */
export function pathMismatch({ path, parameters }: Operation) {
  const names = templateNames(path);
  const declared = parameters.filter((parameter) => parameter.in === "path");
  // After the `?` of an `x-ms-paths` key, a name in braces may be a query parameter's.
  const inPath = templateNames(path.split(/[?#]/, 1)[0] ?? "");
  return {
    undeclared: inPath.filter((name) => !declared.some((parameter) => standsFor(name, parameter.name))),
    unused: declared.filter(({ name }) => !names.some((template) => standsFor(template, name))),
  };
}
