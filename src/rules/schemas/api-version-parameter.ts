import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { gear } from "../sample.ts";
import { parameterList } from "../validity/path-templates.ts";

const apiVersion = { name: "api-version", in: "query", required: true, type: "string" };

export const apiVersionParameter: Rule = {
  id: "API-VERSION-PARAMETER",
  title: "Every operation takes the API version",
  statement:
    "Every operation has the query parameter `api-version`, without which Resource Manager refuses the request.",
  fix: "Refer to `ApiVersionParameter` in the common types.",
  severity: "blocking",
  category: "operations",
  perspective: "operations",
  profile: "arm",
  lintDiff: ["ApiVersionParameterRequired"],
  example: [{ at: gear("get", "parameters", "0"), bad: { ...apiVersion, name: "apiVersion" }, good: apiVersion }],
  check(api, report) {
    for (const operation of api.operations) {
      if (operation.parameters.some((parameter) => parameter.name === "api-version" && parameter.in === "query"))
        continue;
      // The address of a next page has the version in it already.
      if (!operation.path.startsWith("/") || /^\/\{nextLink\}/.test(operation.path)) continue;
      report({
        at: operation.node,
        deciding: parameterList(operation),
        message: `${code(operation.label)} has no \`api-version\` in its query.`,
        operations: [operation],
      });
    }
  },
};
