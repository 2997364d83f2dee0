import { once } from "../../contract/maps.ts";
import { modelAround } from "../holders.ts";
import type { Node } from "../node.ts";
import { routeOf } from "../routes.ts";
import { isLeak, type Secret, type SecretRoute, secretsOf } from "../secrets.ts";
import type { Focus } from "./focus.ts";
import type { Sketch } from "./sketch.ts";

/** The secrets that pass through an operation in focus, with those routes alone. */
export const touchedSecrets = once(({ api, operations }: Focus): Secret[] => {
  const inFocus = new Set(operations);
  const kept = (routes: SecretRoute[]) => routes.filter(({ operation }) => inFocus.has(operation));
  return secretsOf(api)
    .map((secret) => ({ ...secret, request: kept(secret.request), response: kept(secret.response) }))
    .filter(({ request, response }) => request.length + response.length > 0);
});

const modelOf = (node: Node) => modelAround(node)?.key;

const nameOf = ({ name, property }: Secret) => `${modelOf(property.node)} ${name}`;

export function drawSecrets(sketch: Sketch, focus: Focus): void {
  const secrets = touchedSecrets(focus);
  const known = new Set(focus.before && secrets.length > 0 ? secretsOf(focus.before).map(nameOf) : []);
  for (const secret of secrets) {
    const { node } = secret.property;
    const mark = focus.marks.size > 0 && !known.has(nameOf(secret)) ? "added" : undefined;
    const id = sketch.node(node.value, focus, node, {
      kind: "secret",
      label: secret.name,
      detail: modelOf(node),
      mark,
    });
    for (const { operation, step } of secret.request) {
      sketch.edge(sketch.operation(focus, operation), id, step.schema.node, { kind: "accepts", label: routeOf(step) });
    }
    for (const route of secret.response) {
      const facts = {
        kind: "returns",
        label: routeOf(route.step),
        ...(isLeak(route) && { leaks: true as const }),
      } as const;
      sketch.edge(id, sketch.operation(focus, route.operation), route.step.schema.node, facts);
    }
  }
}
