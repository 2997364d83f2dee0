import { code } from "../../api/phrases.ts";
import { declarationRule } from "./declaration-rule.ts";
import { sourceExample } from "./sample.ts";
import { isArm, isAzureSpecification } from "./sources.ts";

const marks = ["armResourceInternal", "customAzureResource", "azureResourceBase"];

export const armBaseTemplate = declarationRule({
  id: "TSP-ARM-BASE-TEMPLATE",
  title: "Resources use the standard templates",
  statement:
    "A resource is a `TrackedResource`, a `ProxyResource` or an `ExtensionResource`, not a model marked with one of the library's private or legacy decorators.",
  fix: "Write it as `model Name is TrackedResource<NameProperties>`, or with one of the other two.",
  severity: "blocking",
  category: "resources",
  isFor: (project) => isArm(project) && isAzureSpecification(project),
  excusedBy: /(no-private-usage|no-legacy-usage|arm-custom-resource[\w-]*)$/,
  example: sourceExample(
    "@Private.armResourceInternal(GearProperties)\nmodel Gear {}",
    "model Gear is ProxyResource<GearProperties>;",
  ),
  judge(declaration, project) {
    const [on] = marks.flatMap((name) => project.decorators(declaration, name));
    return on && { on, message: `${code(declaration.name)} is made a resource by ${code(`@${on.name}`)}.` };
  },
});
