import type { Api } from "../../api/api.ts";
import { once } from "../../contract/maps.ts";
import { armPathOf, operationsBy } from "../operations/kinds.ts";

/** The PUTs and PATCHes under review, each with the models that it returns. One at an action's path writes no resource. */
export const writesOf = once((api: Api) =>
  operationsBy(api, "put", "patch")
    .filter((operation) => armPathOf(operation)?.isInstance !== false)
    .flatMap((operation) =>
      operation.successes.flatMap(({ code: status, schema }) =>
        schema && status !== "202" ? [{ operation, root: schema }] : [],
      ),
    ),
);
