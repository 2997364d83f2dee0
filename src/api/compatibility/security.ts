import { wholeValueOf } from "../fact.ts";
import type { Node } from "../node.ts";
import type { Operation } from "../operation.ts";
import { listOf } from "../phrases.ts";
import type { Spec } from "../spec.ts";
import { narrower } from "./change.ts";
import type { Exchange } from "./exchange.ts";
import { partOf } from "./name.ts";

/** One thing that a client presents. Its name is only for people: a scheme can be renamed freely. */
interface Credential {
  name: string;
  scheme: Node | undefined;
  /** How it is presented. */
  form: string;
  flows: string[];
  scopes: string[];
}

export const schemesOf = ({ root, dialect }: Spec) =>
  dialect === "2.0" ? root.get("securityDefinitions") : root.at("components", "securitySchemes");

const swaggerFlows: Record<string, string> = { accessCode: "authorizationCode", application: "clientCredentials" };

function credentialOf(spec: Spec, requirement: Node): Credential {
  const declared = schemesOf(spec).get(requirement.key);
  const scheme = declared.exists ? declared.resolve() : undefined;
  const text = (key: string) => scheme?.get(key).text ?? "";
  const forms: Record<string, string> = {
    apiKey: `${text("in")} ${text("in") === "header" ? text("name").toLowerCase() : text("name")}`,
    http: text("scheme").toLowerCase(),
  };
  const flows =
    scheme
      ?.get("flows")
      .children()
      .map(({ key }) => key) ?? [];
  return {
    name: requirement.key,
    scheme,
    form: forms[text("type")] ?? text("type"),
    flows: text("flow") ? [swaggerFlows[text("flow")] ?? text("flow")] : flows.filter((key) => !key.startsWith("x-")),
    scopes: requirement.children().flatMap((scope) => scope.text ?? []),
  };
}

const listIn = ({ node, spec }: Operation) => (node.has("security") ? node : spec.root).get("security");

/** Any one of these sets lets a client in. No requirement is the empty set. */
function waysInto(operation: Operation): Credential[][] {
  const ways = listIn(operation).children();
  return ways.length > 0
    ? ways.map((way) => (way.resolve() ?? way).children().map((it) => credentialOf(operation.spec, it)))
    : [[]];
}

const serves = (held: Credential, needed: Credential) =>
  (held.scheme && needed.scheme
    ? held.form === needed.form && held.flows.every((flow) => needed.flows.includes(flow))
    : held.name === needed.name) && needed.scopes.every((scope) => held.scopes.includes(scope));

const admits = (ways: Credential[][], held: Credential[]) =>
  ways.some((way) => way.every((needed) => held.some((credential) => serves(credential, needed))));

const textOf = (way: Credential[]) =>
  way.length > 0 ? `with ${listOf(way.map(({ name, scopes }) => [name, ...scopes].join(" ")))}` : "without credentials";

export function compareSecurity({ before, after, scope, note }: Exchange): void {
  const [olds, news] = [waysInto(before), waysInto(after)];
  const [lost, gained] = [olds.find((way) => !admits(news, way)), news.find((way) => !admits(olds, way))];
  const way = lost ?? gained;
  if (!way) return;
  const [was, now] = [listIn(before), listIn(after)];
  const schemes = [...olds, ...news].flat().flatMap(({ scheme }) => scheme ?? []);
  const redefined = news
    .flat()
    .find((it) => lost?.some((held) => held.name === it.name && !serves(held, { ...it, scopes: [] })));
  note({
    kind: "security-changed",
    name: partOf(now.parent === after.node ? scope : "", "a call"),
    says: `${textOf(way)}${redefined ? ", as that was defined," : ""} is ${lost ? "no longer" : "now"} allowed`,
    at: redefined?.scheme ?? (was.parent === before.node && now.parent !== after.node ? after.node : now),
    facts: [[was, now].map((list) => (list.exists ? wholeValueOf(list) : list)), schemes.map(wholeValueOf)],
    harms: lost && narrower,
  });
}
