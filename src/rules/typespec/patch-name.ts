import { code } from "../../api/phrases.ts";
import { lastName } from "../../api/typespec/project.ts";
import { declarationRule } from "./declaration-rule.ts";
import { operationExample } from "./sample.ts";

export const patchName = declarationRule({
  id: "TSP-PATCH-NAME",
  title: "A PATCH is named `update`",
  statement:
    "The name of a PATCH operation starts with `update`, so that its `operationId` and its SDK method read like those of other services.",
  fix: "Rename it to `update`.",
  severity: "warning",
  category: "naming",
  example: operationExample(
    "patch is ArmResourcePatchSync<Gear, GearProperties>;",
    "update is ArmResourcePatchSync<Gear, GearProperties>;",
  ),
  judge(declaration, project) {
    const { kind, name, bases, isTemplate, parent } = declaration;
    const has = (decorator: string) => project.decorator(declaration, decorator);
    if (kind !== "operation" || isTemplate || parent?.isTemplate || /^update/i.test(name)) return undefined;
    const isPatch = has("patch") ?? /^Arm\w*Patch(Sync|Async)$/.test(lastName(bases[0]?.name ?? ""));
    if (!isPatch || ["put", "post", "operationId", "clientName"].some(has)) return undefined;
    const isNamedElsewhere = project.sources.some(({ document }) => document.content.text.includes(declaration.path));
    const isFree = name === "patch" && !isNamedElsewhere && !parent?.members.some((other) => other.name === "update");
    return {
      message: `${code(name)} is a PATCH, but is not named \`update\`.`,
      ...(isFree && { rewrite: [declaration, "update"] }),
    };
  },
});
