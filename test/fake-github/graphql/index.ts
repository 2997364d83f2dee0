import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import type * as GraphQL from "graphql";
import type { ApiRequest, Exchange } from "../exchange.ts";
import { NotModelled, ok } from "../rest/call.ts";
import { Refusal } from "../state/refusal.ts";
import type { Site } from "../state/site.ts";
import { rootFor } from "./root.ts";

const require = createRequire(import.meta.url);
const ERROR_TYPES: Record<number, string> = { 403: "FORBIDDEN", 404: "NOT_FOUND", 422: "UNPROCESSABLE" };

let published: GraphQL.GraphQLSchema | undefined;

/** Built on first use, from the smallest of the package's files. */
function schemaOf(graphql: typeof GraphQL): GraphQL.GraphQLSchema {
  if (published) return published;
  const file = new URL("../../../node_modules/@octokit/graphql-schema/schema.graphql", import.meta.url);
  published = graphql.buildSchema(readFileSync(file, "utf8"), { assumeValid: true, noLocation: true });
  // GitHub answers with ids beyond 32 bits in fields that it types as Int.
  for (const type of Object.values(published.getTypeMap())) {
    const field = graphql.isObjectType(type) ? type.getFields().databaseId : undefined;
    if (field?.type === graphql.GraphQLInt) field.type = graphql.GraphQLFloat;
  }
  return published;
}

const fieldResolver: GraphQL.GraphQLFieldResolver<Record<string, unknown>, unknown> = (source, args, _, info) => {
  if (!(info.fieldName in source)) throw new NotModelled(`the field ${info.parentType.name}.${info.fieldName}`);
  const field = source[info.fieldName];
  return typeof field === "function" ? field(args) : field;
};

export function graphqlExchange(site: Site, { token, body }: ApiRequest): Exchange {
  const graphql: typeof GraphQL = require("graphql");
  const { query, variables } = body as { query: string; variables?: Record<string, unknown> };
  const document = graphql.parse(query);
  const definition = graphql.getOperationAST(document);
  const fields = definition?.selectionSet.selections.flatMap((each) => ("name" in each ? [each.name.value] : []));
  return {
    operation: `graphql/${[...new Set(fields)]}`,
    isWrite: definition?.operation === "mutation",
    answer(mismatch) {
      if (!token) throw new Refusal(401, "This endpoint requires you to be authenticated.");
      const schema = schemaOf(graphql);
      const invalid = graphql.validate(schema, document);
      const rootValue = rootFor(site, token);
      const { data, errors } =
        invalid.length > 0
          ? { data: undefined, errors: invalid }
          : graphql.executeSync({ schema, document, rootValue, variableValues: variables, fieldResolver });
      // A refusal comes with status 200, beside whatever data could be had.
      const reported = errors?.map(({ message, path, originalError: cause }) => {
        if (!(cause instanceof Refusal) || cause.status === 400) mismatch(message);
        return { type: cause instanceof Refusal ? ERROR_TYPES[cause.status] : undefined, message, path };
      });
      return ok({ data, errors: reported });
    },
  };
}
