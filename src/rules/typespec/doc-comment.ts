import { code } from "../../api/phrases.ts";
import { declarationRule } from "./declaration-rule.ts";
import { sourceExample } from "./sample.ts";
import { isAzure, mentionsIn } from "./sources.ts";

const kinds = ["model", "property", "enum", "union", "operation"];

export const docComment = declarationRule({
  id: "TSP-DOC-COMMENT",
  title: "Declarations have doc comments",
  statement:
    "Every model, property, enum, union and handwritten operation has a doc comment, which becomes its entry in the reference docs and in SDKs.",
  fix: "Add `/** … */` above it.",
  severity: "warning",
  category: "documentation",
  isFor: isAzure,
  excusedBy: /documentation-required$/,
  example: sourceExample(
    "/** A gear. */\nmodel Gear {\n  label?: string;\n}",
    "/** A gear. */\nmodel Gear {\n  /** What is stamped on it. */\n  label?: string;\n}",
  ),
  judge(declaration, project) {
    const { kind, name, parent, bases, type, isTemplate } = declaration;
    // What is made from something else inherits its description, and a doc comment can describe its members.
    const inherits =
      bases.length > 0 ||
      /@prop/.test(
        project.sourceOf(declaration).document.content.text.slice(parent?.whole.start ?? 0, parent?.start ?? 0),
      );
    const isFixed = type?.kind === "string" || !!project.resolve(type?.name ?? "")?.parent;
    if (!kinds.includes(kind) || (kind === "property" && parent?.kind !== "model") || isTemplate || inherits || isFixed)
      return undefined;
    if (declaration.doc.trim() || ["doc", "statusCode", "body"].some((one) => project.decorator(declaration, one)))
      return undefined;
    return { because: mentionsIn(project, "@@doc"), message: `${code(name)} has no doc comment.` };
  },
});
