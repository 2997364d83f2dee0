import type { Api } from "../../api/api.ts";
import { once } from "../../contract/maps.ts";

/** The operations whose id has the form `Noun_Verb`, taken apart. */
export const nounsAndVerbs = once((api: Api) =>
  api.operations.flatMap((operation) => {
    const [, noun, verb] = /^([^_]+)_([^_]+)$/.exec(operation.id ?? "") ?? [];
    return noun && verb ? [{ operation, noun, verb, at: operation.node.get("operationId") }] : [];
  }),
);
