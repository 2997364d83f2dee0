import type { Api } from "../../api/api.ts";
import { isStatusType, parseArmPath } from "../../api/arm-path.ts";
import { type Fact, unknowable, wholeValueOf } from "../../api/fact.ts";
import { isInCommonTypes } from "../../api/file-names.ts";
import type { Node } from "../../api/node.ts";
import type { Method, Operation, Parameter, Response } from "../../api/operation.ts";
import { once } from "../../contract/maps.ts";

/** The operations under review that use one of these methods. */
export const operationsBy = (api: Api, ...wanted: Method[]) =>
  api.operations.filter(({ method }) => wanted.includes(method));

export const armPathOf = once((operation: Operation) => parseArmPath(operation.path));

/** A GET that reports on an earlier request. */
export function isPolling(operation: Operation): boolean {
  const path = armPathOf(operation);
  return operation.method === "get" && !!path?.isInstance && isStatusType(path.type);
}

export const isOperationsApi = (operation: Operation) =>
  operation.method === "get" && armPathOf(operation)?.segments.join("/").toLowerCase() === "operations";

/** Common types are not the author's to edit. */
export const isCommonType = ({ document }: Node) => isInCommonTypes(document.file);

export const customQueryOf = ({ parameters }: Operation) =>
  parameters.filter((parameter) => parameter.in === "query" && parameter.name !== "api-version");

export const headerOf = ({ node }: Response, name: string) =>
  node
    .get("headers")
    .children()
    .find(({ key }) => key.toLowerCase() === name.toLowerCase());

/** Proof that an operation takes no body, or none with a schema. */
export function lacksBody({ node, body }: Operation): Fact {
  if (body) return body.schemaNode;
  const lists = [node.get("parameters"), node.parent?.get("parameters")];
  if (lists.some((list) => list?.children().some((use) => !use.resolve()))) return unknowable;
  return [lists.map((list) => (list?.exists ? wholeValueOf(list) : list)), node.get("requestBody")];
}

export const aboutQuery = (operation: Operation, { use, node }: Parameter, because?: Fact) => ({
  at: use,
  because: [node.get("in"), node.get("name"), because] as const,
  operations: [operation],
});

export const nameChecksOf = (api: Api) =>
  operationsBy(api, "post").filter(({ path }) => /\/checkNameAvailability\/?$/i.test(path));
