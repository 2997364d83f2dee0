import {
  type AugmentDecoratorStatementNode,
  type DecoratorExpressionNode,
  type Node,
  SyntaxKind,
  type TypeSpecScriptNode,
  visitChildren,
} from "@typespec/compiler/ast";
import type { Augment, Declaration, Decorator } from "./typespec.ts";
import { dottedName, expressionOf } from "./typespec-expressions.ts";

const kinds: Partial<Record<SyntaxKind, Declaration["kind"]>> = {
  [SyntaxKind.NamespaceStatement]: "namespace",
  [SyntaxKind.ModelStatement]: "model",
  [SyntaxKind.ModelProperty]: "property",
  [SyntaxKind.EnumStatement]: "enum",
  [SyntaxKind.EnumMember]: "member",
  [SyntaxKind.UnionStatement]: "union",
  [SyntaxKind.UnionVariant]: "member",
  [SyntaxKind.InterfaceStatement]: "interface",
  [SyntaxKind.OperationStatement]: "operation",
  [SyntaxKind.ScalarStatement]: "scalar",
  [SyntaxKind.AliasStatement]: "alias",
};

const decoratorOf = (node: DecoratorExpressionNode | AugmentDecoratorStatementNode): Decorator => ({
  name: (node.target.kind === SyntaxKind.Identifier ? node.target : node.target.id).sv,
  args: node.arguments.map(expressionOf),
  start: node.pos,
  end: node.end,
});

function typeOf(node: Node): Node | undefined {
  if (node.kind === SyntaxKind.OperationStatement)
    return node.signature.kind === SyntaxKind.OperationSignatureDeclaration ? node.signature.returnType : undefined;
  return "value" in node && typeof node.value === "object" ? node.value : undefined;
}

function basesOf(node: Node): Node[] {
  if (node.kind === SyntaxKind.OperationStatement)
    return node.signature.kind === SyntaxKind.OperationSignatureReference ? [node.signature.baseOperation] : [];
  return [("is" in node && node.is) || [], ("extends" in node && node.extends) || []].flat();
}

function declarationOf(node: Node, kind: Declaration["kind"], within: string, parent?: Declaration): Declaration {
  const type = typeOf(node);
  const id = "id" in node ? node.id : undefined;
  // A union's variant needs no name.
  const name = id?.sv ?? (type ? expressionOf(type).name : "");
  return {
    kind,
    name,
    path: parent ? `${parent.path}.${name}` : name,
    namespace: kind === "namespace" ? [within, name].filter(Boolean).join(".") : within,
    parent,
    members: [],
    decorators: "decorators" in node ? node.decorators.map(decoratorOf) : [],
    type: type && expressionOf(type),
    bases: basesOf(node).map(expressionOf),
    isOptional: "optional" in node && node.optional,
    isTemplate: "templateParameters" in node && node.templateParameters.length > 0,
    doc: (node.docs ?? []).flatMap(({ content }) => content.map(({ text }) => text)).join(""),
    start: (id ?? type ?? node).pos,
    end: (id ?? type ?? node).end,
    whole: { start: node.pos, end: node.end },
  };
}

export function declarationsOf(script: TypeSpecScriptNode) {
  const declarations: Declaration[] = [];
  const augments: Augment[] = [];
  // What follows `namespace A.B;` is its sibling in the tree, yet belongs to it.
  let fileNamespace = "";

  function visit(node: Node, namespace: string, parent?: Declaration): void {
    if (node.kind === SyntaxKind.AugmentDecoratorStatement)
      augments.push({ ...decoratorOf(node), target: dottedName(node.targetType) });
    if (node.kind === SyntaxKind.ModelSpreadProperty || node.kind === SyntaxKind.EnumSpreadMember)
      parent?.bases.push(expressionOf(node.target));
    const kind = kinds[node.kind];
    const declaration = kind && declarationOf(node, kind, namespace, parent);
    if (declaration) {
      declarations.push(declaration);
      parent?.members.push(declaration);
      if (node.kind === SyntaxKind.NamespaceStatement && !node.statements) fileNamespace = declaration.namespace;
    }
    const owner = kind === "namespace" ? undefined : (declaration ?? parent);
    visitChildren(node, (child) => visit(child, declaration?.namespace ?? namespace, owner));
  }

  for (const statement of script.statements) visit(statement, fileNamespace);
  return { declarations, augments };
}
