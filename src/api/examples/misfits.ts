import { once } from "../../contract/maps.ts";
import { isObject } from "../../source/json.ts";
import type { Api } from "../api.ts";
import type { Node } from "../node.ts";
import type { Message, Operation } from "../operation.ts";
import { Schema } from "../schema.ts";
import type { Direction } from "../visibility.ts";
import { type Example, examplesOf } from "./examples.ts";
import type { Misfit, PayloadChecker } from "./payload.ts";

export interface ExampleMisfit extends Misfit {
  operation: Operation;
  /** The whole value of an inline example. */
  body?: Node;
}

/** ajv is loaded only for an API that has examples. */
const checkerFor = once(async (api: Api) => new (await import("./payload.ts")).PayloadChecker(api));

/** Of the examples in `x-ms-examples`. */
export const misfitsOf = once(async (api: Api): Promise<ExampleMisfit[]> => {
  const examples = examplesOf(api);
  if (examples.length === 0) return [];
  const checker = await checkerFor(api);
  return examples.flatMap((example) =>
    [...requestMisfits(example, checker), ...responseMisfits(example, checker)].map((misfit) => ({
      ...misfit,
      operation: example.operation,
    })),
  );
});

function requestMisfits({ operation, root }: Example, checker: PayloadChecker): Misfit[] {
  return operation.parameters.flatMap(({ name, required, node, schema, in: location }): Misfit[] => {
    const at = root.at("parameters", name);
    if (!at.exists)
      return required
        ? [
            {
              kind: "required",
              at,
              problem: "is a required parameter, but missing",
              because: [node.get("name"), node.get("required")],
            },
          ]
        : [];
    // Outside the body everything is text on the wire, so "10" and 10 are one value.
    const misfits = checker.misfits(at, schema, "request").filter(({ kind }) => location === "body" || kind !== "type");
    // A PATCH sends only what changes; that its model requires more is the model's fault.
    return operation.method === "patch" ? misfits.filter(({ kind }) => kind !== "required") : misfits;
  });
}

function responseMisfits({ operation, root }: Example, checker: PayloadChecker): Misfit[] {
  return root
    .get("responses")
    .children()
    .flatMap((shown): Misfit[] => {
      const declared = operation.response(shown.key);
      if (declared) return declared.schema ? checker.misfits(shown.get("body"), declared.schema, "response") : [];
      const fallsToDefault = !shown.key.startsWith("2") && operation.response("default");
      return fallsToDefault
        ? []
        : [
            {
              kind: "status",
              at: shown,
              problem: "is not a response of the operation",
              because: operation.node.at("responses", shown.key),
            },
          ];
    });
}

/** Of the JSON examples that OpenAPI 3 writes beside a body's schema. */
export const inlineMisfitsOf = once(async (api: Api): Promise<ExampleMisfit[]> => {
  const cases = api.operations.flatMap((operation) => {
    const casesOf = (message: Message | undefined, direction: Direction) =>
      (message?.node.get("content").children() ?? []).flatMap((media) =>
        valuesIn(media).map((at) => ({ operation, at, direction, schema: Schema.at(media.get("schema")) })),
      );
    return [
      ...casesOf(operation.body, "request"),
      ...operation.responses.flatMap((response) => casesOf(response, "response")),
    ];
  });
  if (cases.length === 0) return [];
  const checker = await checkerFor(api);
  return cases.flatMap(({ operation, at, direction, schema }) =>
    (schema ? checker.misfits(at, schema, direction) : []).map((misfit) => ({ ...misfit, operation, body: at })),
  );
});

/** A string there is often JSON written out as text, which says nothing against the schema. */
function valuesIn(media: Node): Node[] {
  if (!/[/+]json\b/i.test(media.key)) return [];
  const named = isObject(media.get("examples").value) ? media.get("examples").children() : [];
  return [media.get("example"), ...named.flatMap((example) => example.resolve()?.get("value") ?? [])].filter(
    ({ exists, text }) => exists && text === undefined,
  );
}
