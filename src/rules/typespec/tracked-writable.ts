import { code } from "../../api/phrases.ts";
import { bagOf, membersOf, resourceBaseOf } from "../../api/typespec/members.ts";
import { lastName } from "../../api/typespec/project.ts";
import { declarationRule } from "./declaration-rule.ts";
import { sourceExample } from "./sample.ts";
import { textOf } from "./sources.ts";
import { isReadOnly } from "./strings.ts";

const resource = (body: string) =>
  `model Widget is TrackedResource<WidgetProperties>;\n\nmodel WidgetProperties {\n  @visibility(Lifecycle.Read)\n  provisioningState?: ProvisioningState;${body}\n}`;

export const trackedWritable = declarationRule({
  id: "TSP-TRACKED-WRITABLE",
  title: "A tracked resource has something to set",
  statement:
    "A tracked resource has at least one property that a client can set. With none, its PUT carries nothing, which usually means that the design is unfinished.",
  fix: "Add the settings that the resource needs, if it has any.",
  severity: "suggestion",
  category: "resources",
  perspective: "operations",
  example: sourceExample(resource(""), resource("\n\n  color?: string;")),
  judge(declaration, project) {
    const bag = bagOf(project, declaration);
    const base = resourceBaseOf(declaration);
    // A spread can bring a writable `sku`, `plan` or `identity`.
    const addsToRoot = declaration.bases.some(
      (other) => other !== base && lastName(other.name) !== "ResourceNameParameter",
    );
    const hasOwn = declaration.members.some((member) => member.name !== "name" && !isReadOnly(project, member));
    if (!bag || !base?.name.includes("Tracked") || addsToRoot || hasOwn || project.decorator(bag, "discriminator"))
      return undefined;
    const { members, isComplete } = membersOf(project, bag);
    if (!isComplete || !members.every((member) => isReadOnly(project, member))) return undefined;
    return {
      because: textOf(project, bag),
      message: `${code(declaration.name)} has no property that a client can set.`,
    };
  },
});
