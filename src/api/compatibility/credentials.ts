import type { Node } from "../node.ts";
import type { Operation, Parameter } from "../operation.ts";
import type { Spec } from "../spec.ts";

/** One thing that a client presents. Its name is only for people: a scheme can be renamed freely. */
export interface Credential {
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

/** What holds each flow's URLs, by the name that OpenAPI 3 gives the flow. */
export function flowsOf(scheme: Node): Map<string, Node> {
  const only = scheme.get("flow").text;
  if (only) return new Map([[swaggerFlows[only] ?? only, scheme]]);
  const flows = scheme.get("flows").children();
  return new Map(flows.filter(({ key }) => !key.startsWith("x-")).map((flow) => [flow.key, flow]));
}

const keyForm = (location: string, name: string) => `${location} ${location === "header" ? name.toLowerCase() : name}`;

function credentialOf(spec: Spec, requirement: Node): Credential {
  const declared = schemesOf(spec).get(requirement.key);
  const scheme = declared.exists ? declared.resolve() : undefined;
  const text = (key: string) => scheme?.get(key).text ?? "";
  const forms: Record<string, string> = {
    apiKey: keyForm(text("in"), text("name")),
    http: text("scheme").toLowerCase(),
  };
  return {
    name: requirement.key,
    scheme,
    form: forms[text("type")] ?? text("type"),
    flows: scheme ? [...flowsOf(scheme).keys()] : [],
    scopes: requirement.children().flatMap((scope) => scope.text ?? []),
  };
}

export const listIn = ({ node, spec }: Operation) => (node.has("security") ? node : spec.root).get("security");

/** Any one of these sets lets a client in. No requirement is the empty set. */
export function waysInto(operation: Operation): Credential[][] {
  const ways = listIn(operation).children();
  return ways.length > 0
    ? ways.map((way) => (way.resolve() ?? way).children().map((it) => credentialOf(operation.spec, it)))
    : [[]];
}

/** Swagger can describe a bearer token only as a key in the `Authorization` header. */
const isBearerSpelledTwice = (...both: Credential[]) =>
  ["bearer", keyForm("header", "Authorization")].every((form) => both.some((it) => it.form === form));

export const serves = (held: Credential, needed: Credential) =>
  (held.scheme && needed.scheme
    ? (held.form === needed.form && held.flows.every((flow) => needed.flows.includes(flow))) ||
      isBearerSpelledTwice(held, needed)
    : held.name === needed.name) && needed.scopes.every((scope) => held.scopes.includes(scope));

export const admits = (ways: Credential[][], held: Credential[]) =>
  ways.some((way) => way.every((needed) => held.some((credential) => serves(credential, needed))));

/** A key that clients must send is the same on the wire, be it declared as a parameter or as a scheme. */
export const keysSentTo = ({ parameters }: Operation): Credential[] =>
  parameters
    .filter(({ required }) => required)
    .map((it) => ({ name: it.name, scheme: it.node, form: keyForm(it.in, it.name), flows: [], scopes: [] }));

export const isCredential = (parameter: Parameter, operation: Operation) =>
  waysInto(operation).every((way) => way.some(({ form }) => form === keyForm(parameter.in, parameter.name)));
