import { templateNames } from "../arm-path.ts";
import type { Parameter } from "../operation.ts";
import { code } from "../phrases.ts";
import { deprecationOf, narrower } from "./change.ts";
import { compareClientParameter, compareParameterOrder } from "./client-operations.ts";
import { compareContent, compareFormTypes } from "./content.ts";
import { isCredential } from "./credentials.ts";
import type { Exchange } from "./exchange.ts";
import { allInputsOf, hasFormFields, inputsOf } from "./inputs.ts";
import { type Name, partOf } from "./name.ts";
import { neighbourOf } from "./neighbour.ts";
import { pairUp } from "./pair-up.ts";
import { renamesAmong } from "./renames.ts";
import { compareSerialisation } from "./serialisation.ts";
import type { Sides } from "./site.ts";

const nameOf = ({ scope }: Exchange, parameter: Parameter): Name =>
  partOf(scope, parameter.in === "body" ? "the request body" : `the ${parameter.in} parameter ${code(parameter.name)}`);

const isRequired = (parameter: Parameter) => parameter.required || parameter.in === "path";

export function compareParameters(exchange: Exchange): void {
  const { before, after, note } = exchange;
  const [olds, news] = [inputsOf(before, after), inputsOf(after, before)];
  const [oldTemplates, templates] = [templateNames(before.path), templateNames(after.path)];
  // On the wire a path parameter has a position, not a name.
  const position = (parameter: Parameter) => {
    const index = (olds.includes(parameter) ? oldTemplates : templates).indexOf(parameter.name);
    return parameter.in === "path" && index >= 0 && oldTemplates.length === templates.length ? index : undefined;
  };
  const { pairs, removed, added } = pairUp(
    olds,
    news,
    position,
    (it) => `${it.in} ${it.in === "header" ? it.name.toLowerCase() : it.name}`,
    (it) => it.name || undefined,
    (it) => (it.in === "body" ? it.in : undefined),
  );
  for (const [was, now] of pairs) compareParameter(exchange, { before: was, after: now });
  compareParameterOrder(exchange, pairs);
  if (hasFormFields(before) && hasFormFields(after)) compareFormTypes(exchange);

  // The path itself says which path parameters there are, and a change to it is reported as that.
  const gone = removed.filter((it) => it.in !== "path" && !isCredential(it, after));
  const come = added.filter((it) => it.in !== "path" && !isCredential(it, before));
  const isInPath = ({ name }: Parameter) => templates.includes(name) && !oldTemplates.includes(name);
  const renames = renamesAmong(gone, come, isInPath);
  for (const [was, now] of renames.pairs) {
    note({
      kind: "parameter-replaced",
      name: nameOf(exchange, was),
      says: `was replaced by the required ${code(now.name)}`,
      at: now.use,
      facts: [was.node, now.node.get("required"), allInputsOf(before), allInputsOf(after)],
      harms: narrower,
      gone: [was.schema],
    });
  }
  for (const was of renames.removed) {
    const isListed = was.use.parent?.key === "parameters";
    const owner =
      isListed && was.use.parent?.parent?.value === before.node.parent?.value ? after.node.parent : after.node;
    const isInPathNow = isInPath(was);
    note({
      kind: isInPathNow ? "parameter-moved" : was.in === "body" ? "body-removed" : "parameter-removed",
      name: nameOf(exchange, was),
      says: isInPathNow ? "moved to the path" : "was removed",
      at: neighbourOf(was.use, isListed && owner ? owner.get("parameters") : after.node),
      facts: [was.node, allInputsOf(after)],
      harms: narrower,
      gone: [was.schema],
      deprecated: deprecationOf(was.node),
    });
  }
  for (const now of renames.added) {
    note({
      kind: now.required ? "required-parameter-added" : now.in === "body" ? "body-added" : "parameter-added",
      name: nameOf(exchange, now),
      says: now.required ? "is new and required" : "was added",
      at: now.use,
      facts: [now.node.get("required"), allInputsOf(before)],
      harms: { request: now.required },
    });
  }
}

function compareParameter(exchange: Exchange, sides: Sides<Parameter>): void {
  const { before: was, after: now } = sides;
  const { note } = exchange;
  const name = nameOf(exchange, was);
  const at = (keyword: string) => ({ name, at: now.node.get(keyword), facts: was.node.get(keyword) });
  if (was.in !== now.in) {
    note({ ...at("in"), kind: "parameter-moved", says: `moved to the ${now.in}`, harms: narrower });
    return;
  }
  if (was.in === "path" && was.name !== now.name)
    note({ ...at("name"), kind: "parameter-renamed", says: `is now called ${code(now.name)}` });
  if (isRequired(was) !== isRequired(now)) {
    const [kind, says] = now.required
      ? (["became-required", "became required"] as const)
      : (["became-optional", "is no longer required"] as const);
    note({ ...at("required"), kind, says, harms: { request: now.required } });
  }
  if (deprecationOf(now.node) && !deprecationOf(was.node))
    note({ ...at("deprecated"), kind: "became-deprecated", says: "is now deprecated" });
  if (exchange.isArm) compareClientParameter(exchange, sides, name);

  if (was.in === "body") compareContent(exchange, { before: was.node, after: now.node }, "request", name);
  else if (!isPlatforms(was, exchange.isArm)) compareSerialisation(exchange, sides, name);
}

/** Each version of an Azure API names itself, and ARM checks a subscription and a group whatever the spec says of them. */
const isPlatforms = ({ name, in: location }: Parameter, isArm: boolean) =>
  /^api-version$/i.test(name) || (isArm && location === "path" && /^(subscriptionId|resourceGroupName)$/i.test(name));
