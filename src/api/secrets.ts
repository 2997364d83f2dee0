import { once } from "../contract/maps.ts";
import { mustKeepSecrets } from "../contract/secrecy.ts";
import type { Api } from "./api.ts";
import { type Operation, schemasOf } from "./operation.ts";
import type { Step } from "./routes.ts";
import { routesTo } from "./routes-to.ts";
import type { Schema } from "./schema.ts";
import { rootsNearSecrets } from "./secret-filter.ts";
import { secretLayers } from "./secret-names.ts";
import { type Direction, travelsIn } from "./visibility.ts";

export interface SecretRoute {
  operation: Operation;
  step: Step;
}

export interface Secret {
  name: string;
  property: Schema;
  /** The requests that take it in and the responses that give it out, one route for each operation. */
  request: SecretRoute[];
  response: SecretRoute[];
}

export const isLeak = ({ operation }: SecretRoute) => mustKeepSecrets(operation.method, operation.path);

const directions = ["response", "request"] as const;

export const secretsOf = once((api: Api): Secret[] => {
  const secrets = new Map<unknown, Secret>();
  const all = api.operations.flatMap((operation) =>
    directions.flatMap((direction) =>
      rootsOf(operation, direction).map((schema) => ({ operation, direction, schema })),
    ),
  );
  const near = rootsNearSecrets(api, all);
  for (const direction of directions) {
    const roots = near.filter((root) => root.direction === direction);
    const routes = routesTo(
      api,
      roots.map(({ schema }) => schema),
      ({ name, schema }) => name !== undefined && secretLayers(name, schema) !== undefined,
      ({ name, schema }) => name === undefined || travelsIn(direction, schema),
    );
    for (const [index, { operation }] of roots.entries()) {
      for (const step of routes[index] ?? []) {
        const { node } = step.schema;
        const secret = secrets.get(node.value) ?? { name: node.key, property: step.schema, request: [], response: [] };
        secrets.set(node.value, secret);
        if (secret[direction].at(-1)?.operation !== operation) secret[direction].push({ operation, step });
      }
    }
  }
  return [...secrets.values()];
});

const rootsOf = ({ body, successes }: Operation, direction: Direction) =>
  (direction === "response" ? successes : body ? [body] : []).flatMap(schemasOf);
