import { collectSuppressions, type Node, parse, SyntaxKind, type TypeSpecScriptNode } from "@typespec/compiler/ast";
import type { SyntaxFault } from "./outline.ts";
import type { SuppressDirective, TypeSpecFile } from "./typespec.ts";
import { declarationsOf } from "./typespec-declarations.ts";
import { dottedName } from "./typespec-expressions.ts";

export function parseTypeSpec(text: string): TypeSpecFile {
  const failed = (fault: SyntaxFault) => ({
    fault,
    imports: [],
    declarations: [],
    augments: [],
    suppressions: [],
    shape: () => text,
  });
  if (text.includes("\0"))
    return failed({ offset: 0, message: "It holds NUL bytes, as UTF-16 does; save it as UTF-8." });
  try {
    const script = parse(text, { docs: true });
    const error = script.parseDiagnostics.find(({ severity }) => severity === "error");
    if (error) {
      const offset = typeof error.target === "object" && "pos" in error.target ? error.target.pos : 0;
      const isConflict = text.startsWith("<<<<<<<", offset);
      return failed({ offset, message: isConflict ? "It has conflict markers." : error.message });
    }
    return {
      imports: script.statements.flatMap((node) => (node.kind === SyntaxKind.ImportStatement ? node.path.value : [])),
      ...declarationsOf(script),
      suppressions: suppressionsOf(script, text),
      shape: () => JSON.stringify(script.statements, withoutProse),
    };
  } catch (error) {
    if (error instanceof RangeError) return failed({ offset: 0, message: "It is nested too deeply to be parsed." });
    throw error;
  }
}

function suppressionsOf(script: TypeSpecScriptNode, text: string): SuppressDirective[] {
  return collectSuppressions(script).map(({ directive, target, location: { pos, end }, scope }) => {
    const owners = scope.filter(({ node }) => node.kind !== SyntaxKind.NamespaceStatement);
    const names = (owners.length > 0 ? owners : scope).flatMap(({ name }) => name ?? []);
    return {
      code: directive.code,
      reason: directive.message,
      target: target.kind === SyntaxKind.AugmentDecoratorStatement ? dottedName(target.targetType) : names.join("."),
      start: pos,
      end: pos + text.slice(pos, end).trimEnd().length,
    };
  });
}

const layoutKeys = /^(pos|end|flags|docs|parent|scopeNamespace|parenthesized|\w+Range)$/;

function isProse(node: Node): boolean {
  if (node.kind === SyntaxKind.DirectiveExpression) return node.target.sv === "suppress";
  const isDecorator =
    node.kind === SyntaxKind.DecoratorExpression || node.kind === SyntaxKind.AugmentDecoratorStatement;
  return isDecorator && /^(TypeSpec\.)?(doc|summary)$/.test(dottedName(node.target));
}

function withoutProse(key: string, value: unknown): unknown {
  if (layoutKeys.test(key)) return undefined;
  if (!Array.isArray(value)) return value;
  const kept = (value as Node[]).filter((node) => !isProse(node));
  return kept.length > 0 ? kept : undefined;
}
