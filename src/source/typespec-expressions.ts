import { type Node, SyntaxKind } from "@typespec/compiler/ast";
import type { Expression } from "./typespec.ts";

export function dottedName(node: Node): string {
  if (node.kind === SyntaxKind.TypeReference) return dottedName(node.target);
  if (node.kind === SyntaxKind.MemberExpression) return `${dottedName(node.base)}${node.selector}${node.id.sv}`;
  return node.kind === SyntaxKind.Identifier ? node.sv : "";
}

export function expressionOf(node: Node): Expression {
  const as = (kind: Expression["kind"], name = "", parts: readonly Node[] = []): Expression => ({
    kind,
    name,
    parts: parts.map(expressionOf),
    start: node.pos,
    end: node.end,
  });
  switch (node.kind) {
    case SyntaxKind.TypeReference: {
      const name = dottedName(node);
      return as(name === "Array" ? "array" : "reference", name, node.arguments);
    }
    case SyntaxKind.TemplateArgument:
      return { ...expressionOf(node.argument), ...(node.name && { label: node.name.sv }) };
    case SyntaxKind.StringLiteral:
      return as("string", node.value);
    case SyntaxKind.ArrayExpression:
      return as("array", "Array", [node.elementType]);
    case SyntaxKind.UnionExpression:
      return as("union", "", node.options);
    case SyntaxKind.ModelExpression:
      return as("model", "", node.properties);
    case SyntaxKind.VoidKeyword:
      return as("keyword", "void");
    case SyntaxKind.NeverKeyword:
      return as("keyword", "never");
    case SyntaxKind.UnknownKeyword:
      return as("keyword", "unknown");
    default:
      return as("other");
  }
}
