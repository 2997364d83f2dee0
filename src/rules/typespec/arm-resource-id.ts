import { code } from "../../api/phrases.ts";
import { formatHintOf } from "../schemas/format-detect.ts";
import { declarationRule } from "./declaration-rule.ts";
import { propertyExample } from "./sample.ts";
import { freeTextOf } from "./strings.ts";

export const armResourceId = declarationRule({
  id: "TSP-ARM-RESOURCE-ID",
  title: "A resource id is an `armResourceIdentifier`",
  statement:
    "A property that by its name or description holds a resource id is an `armResourceIdentifier`, so that SDKs and Resource Manager know what it points to.",
  fix: 'Use `armResourceIdentifier<[{ type: "Namespace/type" }]>`.',
  severity: "warning",
  category: "schemas",
  heuristic: true,
  example: propertyExample("subnetId?: string;", "subnetId?: Azure.Core.armResourceIdentifier;"),
  judge(declaration, project) {
    const text = freeTextOf(project, declaration);
    if (!text || formatHintOf(text)?.format !== "arm-id") return undefined;
    return { message: `${code(text.name)} looks like a resource id, but is a plain \`string\`.` };
  },
});
