import { code } from "../../api/phrases.ts";
import { argumentOf } from "../../api/typespec/members.ts";
import { lastName } from "../../api/typespec/project.ts";
import { declarationRule } from "./declaration-rule.ts";
import { sourceExample } from "./sample.ts";

export const segmentCase = declarationRule({
  id: "TSP-SEGMENT-CASE",
  title: "A resource's segment is camelCase",
  statement:
    "The `@segment` or `SegmentName` of a resource is in camelCase. It becomes the resource type, which can never be renamed.",
  fix: "Write it in camelCase, as in `virtualMachines`.",
  severity: "blocking",
  category: "naming",
  heuristic: true,
  example: sourceExample(
    'model SpareGear {\n  @segment("sparegears")\n  name: string;\n}',
    'model SpareGear {\n  @segment("spareGears")\n  name: string;\n}',
  ),
  judge(declaration, project) {
    const on = declaration.kind === "property" ? project.decorator(declaration, "segment") : undefined;
    const spread = declaration.bases.find(({ name }) => lastName(name) === "ResourceNameParameter");
    const segment = on?.args[0] ?? (spread && argumentOf(spread, 2, "SegmentName"));
    if (segment?.kind !== "string" || !/^[\w-]+$/.test(segment.name)) return undefined;
    const model = (declaration.parent ?? declaration).name;
    // Only the model's name tells where the words of an all-lowercase segment begin.
    const runsTogether =
      /[a-z][A-Z][a-z]/.test(model) && segment.name.startsWith(model.toLowerCase().replace(/y$/, ""));
    if (/^[a-z][a-zA-Z0-9]*$/.test(segment.name) && !runsTogether) return undefined;
    return { on, message: `${code(segment.name)}, the segment of ${code(model)}, is not in camelCase.` };
  },
});
