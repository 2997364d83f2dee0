import type { Api } from "../../api/api.ts";
import { type Fact, keysOf } from "../../api/fact.ts";
import type { Operation, Response } from "../../api/operation.ts";
import type { Json } from "../../source/json.ts";
import { operationsBy } from "../operations/kinds.ts";
import type { Violation } from "../rule.ts";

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

/** The edit that declares a header which holds a URL to poll. */
export function declaringHeader({ spec }: Operation, { node }: Response, name: string): Violation["edits"] {
  const schema = { type: "string", format: "uri" };
  const description = `Where to poll for the ${name === "Location" ? "result" : "status"}.`;
  const value: Json = spec.dialect === "2.0" ? { ...schema, description } : { description, schema };
  return [{ at: node.at("headers", name), value }];
}
