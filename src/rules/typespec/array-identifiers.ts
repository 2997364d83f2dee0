import { code } from "../../api/phrases.ts";
import { membersOf } from "../../api/typespec/members.ts";
import type { Declaration } from "../../source/typespec.ts";
import { declarationRule } from "./declaration-rule.ts";
import { sourceExample } from "./sample.ts";
import { mentionsIn, textOf } from "./sources.ts";

export const arrayIdentifiers = declarationRule({
  id: "TSP-ARRAY-IDENTIFIERS",
  title: "An array of objects says what identifies an item",
  statement:
    "An array of models has `@identifiers`, or its items have a `@key`, an `id` or a `name`, so that Resource Manager can match them in What-If. `@extension` is not the way to say it.",
  fix: 'Put `@key` on the property that identifies an item, or `@identifiers(#["name"])` on the array; `@identifiers(#[])` if nothing does.',
  severity: "warning",
  category: "schemas",
  perspective: "operations",
  lintDiff: ["XmsIdentifierValidation"],
  excusedBy: /missing-x-ms-identifiers$/,
  example: sourceExample(
    "model Tooth {\n  position: int32;\n}\n\nmodel GearProperties {\n  teeth?: Tooth[];\n}",
    'model Tooth {\n  position: int32;\n}\n\nmodel GearProperties {\n  @identifiers(#["position"])\n  teeth?: Tooth[];\n}',
  ),
  judge(declaration, project) {
    const { kind, name, type, parent } = declaration;
    if (kind !== "property" || type?.kind !== "array" || parent?.kind !== "model") return undefined;
    const on = project.decorators(declaration, "extension").find(({ args }) => args[0]?.name === "x-ms-identifiers");
    if (on)
      return {
        on,
        message: `${code(name)} sets \`x-ms-identifiers\` by hand.`,
        fix: "Use `@identifiers` with the same list.",
      };

    const item = project.resolve(type.parts[0]?.name ?? "");
    const isPage = name === "value" || project.decorator(declaration, "pageItems");
    if (
      item?.kind !== "model" ||
      isPage ||
      project.decorator(declaration, "identifiers") ||
      project.decorator(item, "identifiers")
    )
      return undefined;
    const { members, isComplete } = membersOf(project, item);
    const identifies = (member: Declaration) => /^(id|name)$/.test(member.name) || project.decorator(member, "key");
    if (!isComplete || members.some(identifies)) return undefined;
    return {
      because: [textOf(project, item), mentionsIn(project, "@identifiers"), mentionsIn(project, "@key")],
      message: `${code(name)} does not say what identifies each ${code(item.name)}.`,
    };
  },
});
