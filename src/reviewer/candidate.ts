import { claimsOf, type Span } from "../api/fact.ts";
import { isInCommonTypes } from "../api/file-names.ts";
import { Node } from "../api/node.ts";
import type { Claim } from "../contract/claim.ts";
import type { Rule, Violation } from "../rules/rule.ts";
import type { Place } from "../source/content.ts";
import type { Document } from "../source/documents.ts";
import { elementByOperation, elementOf, shortPathOf, specNameOf, wayTo } from "./element.ts";

/** A violation with its proof, before it has a line or a classification. */
export interface Candidate {
  rule: Rule;
  violation: Violation;
  anchor: Node | Span;
  claims: Claim[];
  element: string;
  /** Any of these, shared with a candidate of the previous version, makes this one existing. */
  keys: string[];
  /** The file in which the rule set out. */
  origin: Document;
  counterpart?: Candidate;
}

export function placeOf(anchor: Candidate["anchor"]): Place {
  const { content } = anchor.document;
  return anchor instanceof Node ? content.locate(anchor.pointer) : content.place(anchor.line, anchor.column);
}

export interface Naming {
  /** A base file's name at the head. */
  renamed(file: string): string;
  isChanged(file: string): boolean;
}

/** Undefined when the violation rests on something unknowable. */
export function candidateOf(rule: Rule, violation: Violation, naming: Naming): Candidate | undefined {
  const { at, deciding, because, detail } = violation;
  const anchor = at instanceof Node ? outOfVendored(at, naming) : at;
  const claims = claimsOf([deciding, at, because, anchor === at ? undefined : anchor]);
  if (!claims) return undefined;

  const specName = specNameOf(anchor.document);
  const file = shortPathOf(naming.renamed(anchor.document.file));
  const within =
    violation.element ??
    (anchor instanceof Node ? elementOf(anchor) : anchor.document.content.line(anchor.line)?.trim());
  const name = [within, detail].filter(Boolean).join(" ");
  const keys = [`${rule.id} ${specName === undefined ? file : ""} ${name}`];
  if (at instanceof Node && at.via && !violation.element) keys.push(`${rule.id} via ${wayTo(at)} ${detail}`);
  const byOperation = anchor instanceof Node && !violation.element ? elementByOperation(anchor) : undefined;
  if (byOperation) keys.push(`${rule.id} of ${byOperation} ${detail}`);

  let start = at instanceof Node ? at : undefined;
  while (start?.via) start = start.via;
  return {
    rule,
    violation,
    anchor,
    claims,
    element: `${specName ?? file}: ${name}`,
    keys,
    origin: (start ?? at).document,
  };
}

/** Nobody fixes a service by editing Azure's common types: the fault is in the `$ref` to them. */
function outOfVendored(node: Node, naming: Naming): Node {
  const file = naming.renamed(node.document.file);
  return node.via && isInCommonTypes(file) && !naming.isChanged(file) ? outOfVendored(node.via, naming) : node;
}
