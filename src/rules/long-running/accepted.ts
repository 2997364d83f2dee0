import type { Api } from "../../api/api.ts";
import { type Fact, keysOf } from "../../api/fact.ts";
import type { Response } from "../../api/operation.ts";
import { operationsBy } from "../operations/kinds.ts";

/** The 202 responses of PATCH, POST and DELETE. A PUT must have none at all. */
export const acceptedResponsesOf = (api: Api) =>
  operationsBy(api, "patch", "post", "delete").flatMap((operation) => {
    const response = operation.response("202");
    return response ? [{ operation, response }] : [];
  });

/** Proof that a response has no header of this name, in any letter case. */
export const lacksHeader = ({ node }: Response, name: string): Fact => [
  node.at("headers", name),
  keysOf(node.get("headers")),
];
