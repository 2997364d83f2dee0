import { posix } from "node:path";
import { parseSync, Visitor } from "oxc-parser";

/** The project files that a module names: in imports and re-exports, of types too, and in `import()`. */
export function importsOf(file: string, text: string): string[] {
  const { program, errors } = parseSync(file, text);
  if (errors[0]) throw new Error(`${file}: ${errors[0].message}`);
  const specifiers: string[] = [];
  const note = ({ source }: { source: { type: string; value?: unknown } | null }) => {
    if (source === null) return;
    if (typeof source.value !== "string") throw new Error(`${file}: a computed import() cannot be checked`);
    specifiers.push(source.value);
  };
  new Visitor({
    ImportDeclaration: note,
    ImportExpression: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
    TSImportType: note,
  }).visit(program);
  return specifiers.filter((name) => name.startsWith(".")).map((name) => posix.join(posix.dirname(file), name));
}
