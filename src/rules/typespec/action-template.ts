import { code } from "../../api/phrases.ts";
import { declarationRule } from "./declaration-rule.ts";
import { operationExample } from "./sample.ts";
import { mentionsIn } from "./sources.ts";

export const actionTemplate = declarationRule({
  id: "TSP-ACTION-TEMPLATE",
  title: "Actions use the Resource Manager templates",
  statement:
    "A POST among a resource's operations is made from a template such as `ArmResourceActionSync`, which gives it the standard path, parameters and errors.",
  fix: "Write it as `is ArmResourceActionSync<Resource, Request, Response>`, or with `ArmResourceActionAsync`.",
  severity: "blocking",
  category: "operations",
  example: operationExample(
    "@post\n  spin(...ResourceInstanceParameters<Gear>): SpinResult;",
    "spin is ArmResourceActionSync<Gear, void, SpinResult>;",
  ),
  judge(declaration, project) {
    const { kind, parent, type, path, isTemplate } = declaration;
    if (kind !== "operation" || !type || isTemplate || !parent || parent.isTemplate) return undefined;
    const isAction = project.decorator(declaration, "post") && project.decorator(parent, "armResourceOperations");
    return (
      isAction && {
        because: mentionsIn(project, "@armResourceOperations"),
        message: `The action ${code(path)} has a handwritten signature.`,
      }
    );
  },
});
