import type { Api } from "../../api/api.ts";
import type { Operation } from "../../api/operation.ts";
import type { Resource } from "../../api/resource.ts";
import { resourcesOfType } from "../lifecycle/gaps.ts";
import { armPathOf, operationsBy } from "./kinds.ts";

/** A POST that is named for creating, at the collection or the path of a resource that has no PUT. */
export function resourceCreatedBy(api: Api, operation: Operation): Resource | undefined {
  const path = armPathOf(operation);
  if (!path || !(/(^|_)Create(OrUpdate)?$/i.test(operation.id ?? "") || operation.response("201"))) return undefined;
  const resources = resourcesOfType(api, path.type);
  return resources.some(({ put }) => put) ? undefined : resources[0];
}

/** The POSTs under review, but for those that TD001 asks to turn into PUTs. */
export const actionsOf = (api: Api) =>
  operationsBy(api, "post").filter((operation) => !resourceCreatedBy(api, operation));
