import type { Json } from "../source/json.ts";

/** Places in the sample service, `examples/widgets/before`, for rules' examples and tests. */
export const sampleService = "widgets/resource-manager";
export const sampleVersion = `${sampleService}/Contoso.Widgets/stable/2026-01-01`;
export const sampleSpec = `${sampleVersion}/widgets.json`;
export const sampleExample = (name: string) => `${sampleVersion}/examples/${name}.json`;
export const sampleReadme = `${sampleService}/readme.md`;

export const providerPath =
  "/subscriptions/{subscriptionId}/resourceGroups/{resourceGroupName}/providers/Contoso.Widgets";
export const widgetPath = `${providerPath}/widgets/{widgetName}`;
export const gearPath = `${widgetPath}/gears/{gearName}`;

/** A tracked resource with a long-running PUT and DELETE. */
export const widget = (...keys: string[]) => ["paths", widgetPath, ...keys];
/** A proxy resource below it, with only synchronous operations. */
export const gear = (...keys: string[]) => ["paths", gearPath, ...keys];
export const definition = (name: string, ...keys: string[]) => ["definitions", name, ...keys];
export const property = (model: string, name: string, ...keys: string[]) =>
  definition(model, "properties", name, ...keys);

export const model = (name: string) => ({ $ref: `#/definitions/${name}` });
export const commonType = (name: string) => ({
  $ref: `../../../../../common-types/resource-management/v6/types.json#/definitions/${name}`,
});

/** A path item that creates a resource with the named model. */
export const putOf = (name: string) => ({
  put: { operationId: "Parts_CreateOrUpdate", responses: { 200: { description: "Replaced.", schema: model(name) } } },
});

export const nameCheck = (...keys: string[]) => [
  "paths",
  "/subscriptions/{subscriptionId}/providers/Contoso.Widgets/checkNameAvailability",
  "post",
  ...keys,
];
/** A name check whose request has these properties. */
export const nameCheckOf = (properties: Json) => ({
  operationId: "Widgets_CheckNameAvailability",
  parameters: [{ name: "body", in: "body", schema: { type: "object", properties } }],
});
