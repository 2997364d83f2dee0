import { code } from "../../api/phrases.ts";
import { declarationRule } from "./declaration-rule.ts";
import { operationExample } from "./sample.ts";
import { isAzure } from "./sources.ts";

export const noOperationId = declarationRule({
  id: "TSP-NO-OPERATION-ID",
  title: "Operation ids come from names",
  statement: "No operation has `@operationId`. SDK emitters ignore it, so the OpenAPI and the SDKs come to disagree.",
  fix: "Name the interface and the operation so that they give the id, or use `@@clientLocation` and `@@clientName`.",
  severity: "warning",
  category: "naming",
  heuristic: true,
  isFor: isAzure,
  excusedBy: /no-(openapi|operation-id)$/,
  example: operationExample(
    '@operationId("Gears_Get")\n  get is ArmResourceRead<Gear>;',
    "get is ArmResourceRead<Gear>;",
  ),
  judge(declaration, project) {
    const on = project.decorator(declaration, "operationId");
    if (!on) return undefined;
    const { name, parent, path } = declaration;
    const isRedundant = on.args[0]?.name === `${parent?.name}_${name.charAt(0).toUpperCase()}${name.slice(1)}`;
    return {
      on,
      message: `${code(path)} sets its own \`operationId\`.`,
      ...(isRedundant && declaration.decorators.includes(on) && { rewrite: [on, ""] }),
    };
  },
});
