import type { Node } from "../../api/node.ts";
import { Spec } from "../../api/spec.ts";
import { isDataFile } from "../../source/documents.ts";
import { isList, isObject, type JsonObject } from "../../source/json.ts";
import { likeliest, type Misfit } from "./misfit.ts";
import type { Keywords, Shape } from "./shape.ts";
import { matchesPattern, ownMisfit } from "./value-fit.ts";

/** What the shapes that apply to one object have said of its keys, for `unevaluatedProperties`. */
type Applied = Keywords[];

/**
 * Reads a spec along its official schema. A compiled validator would cost more to build than this does to run, could
 * not follow a `$ref` into another file with the shape that is due there, and would report every alternative it tried.
 */
export class StructureFit {
  private readonly pending: [Shape, Node][] = [];
  private readonly queued = new Map<Shape, Set<unknown>>();

  static misfitsOf(shape: Shape, node: Node): Misfit[] {
    const fit = new StructureFit();
    const misfits: Misfit[] = [];
    fit.pending.push([shape, node]);
    for (const [due, next] of fit.pending) fit.member(due, next, misfits);
    return misfits;
  }

  /** Bundlers take a `$ref` anywhere, so one is welcome anywhere. What it names in a spec is checked where it stands. */
  private member(shape: Shape, node: Node, out: Misfit[]): void {
    if (node.ref === undefined || typeof shape === "boolean") {
      this.apply(shape, node, out, []);
      return;
    }
    const target = node.follow();
    if (!target || Spec.of(target.document) || !isDataFile(target.document.file)) return;
    const values = this.queued.get(shape) ?? new Set();
    if (!values.has(target.value)) this.pending.push([shape, target.reachedVia(undefined)]);
    this.queued.set(shape, values.add(target.value));
  }

  private tried(shape: Shape, node: Node, applied: Applied = []): Misfit[] {
    const misfits: Misfit[] = [];
    this.apply(shape, node, misfits, applied);
    return misfits;
  }

  private apply(shape: Shape, node: Node, out: Misfit[], applied: Applied): void {
    if (shape === false) out.push({ node, kind: "key", known: [], patterns: [] });
    if (typeof shape === "boolean") return;
    const misfit = ownMisfit(shape, node);
    if (misfit) out.push(misfit);
    if (misfit && misfit.kind !== "untidy") return;

    if (isObject(node.value)) this.applyToObject(shape, node, node.value, out, applied);
    else if (shape.items && isList(node.value)) for (const item of node.children()) this.member(shape.items, item, out);
    if (shape.contains) this.count(shape, node, out);
    if (shape.target) this.apply(shape.target, node, out, applied);
    if (shape.allOf) for (const part of shape.allOf) this.apply(part, node, out, applied);
    if (shape.if)
      this.apply((this.tried(shape.if, node).length === 0 ? shape.then : shape.else) ?? true, node, out, applied);
    if (shape.not && this.tried(shape.not, node).length === 0) {
      const names = shape.not.required;
      out.push(names ? { node, kind: "together", names } : { node, kind: "bound", must: "have another value" });
    }
    const alternatives = shape.oneOf ?? shape.anyOf;
    if (alternatives) this.choose(alternatives, node, out);
    const exclusive = shape.oneOf?.flatMap((one) => (typeof one === "object" && !one.properties && one.required) || []);
    if (exclusive?.length === 2 && exclusive.every((name) => node.has(name)))
      out.push({ node, kind: "together", names: exclusive });
    if (shape.unevaluatedProperties === false) refuseOthers(applied, node, out);
  }

  private count(
    { contains = true, minContains = 1, maxContains = Infinity }: Keywords,
    list: Node,
    out: Misfit[],
  ): void {
    const { length } = list.children().filter((item) => this.tried(contains, item).length === 0);
    if (length < minContains || length > maxContains)
      out.push({ node: list, kind: "bound", must: "have another mix of items" });
  }

  private choose(alternatives: Shape[], node: Node, out: Misfit[]): void {
    const failures = new Map<Shape, Misfit[]>();
    for (const alternative of alternatives) {
      if (isRuledOut(alternative, node)) continue;
      const misfits = this.tried(alternative, node);
      if (misfits.length === 0) return;
      failures.set(alternative, misfits);
    }
    const all = alternatives.map((alternative) => failures.get(alternative) ?? this.tried(alternative, node));
    for (const misfit of likeliest(node, all)) out.push(misfit);
  }

  private applyToObject(shape: Keywords, node: Node, value: JsonObject, out: Misfit[], applied: Applied): void {
    const { properties, patternProperties, additionalProperties, dependentSchemas, propertyNames, required } = shape;
    applied.push(shape);
    if (required)
      for (const name of required)
        if (!node.has(name)) out.push({ node: node.get(name), kind: "missing", names: [name] });
    if (!properties && !patternProperties && !additionalProperties && !dependentSchemas && !propertyNames) return;
    let hasOthers = false;
    for (const key of Object.keys(value)) {
      const due = properties && Object.hasOwn(properties, key) ? properties[key] : undefined;
      let isKnown = due !== undefined;
      if (due === false || (typeof due === "object" && due.fitsAny !== typeof value[key]))
        this.member(due, node.member(key), out);
      for (const pattern in patternProperties) {
        if (!matchesPattern(pattern, key)) continue;
        isKnown = true;
        if (pattern !== "^x-") this.member(patternProperties[pattern] ?? true, node.member(key), out);
      }
      hasOthers ||= !isKnown;
      if (!isKnown && additionalProperties && !isExtension(shape, key))
        this.member(additionalProperties, node.member(key), out);
      if (dependentSchemas && Object.hasOwn(dependentSchemas, key))
        this.apply(dependentSchemas[key] ?? true, node, out, applied);
      if (propertyNames?.pattern && !matchesPattern(propertyNames.pattern, key))
        out.push({ node: node.member(key), kind: "key", known: [], patterns: [propertyNames.pattern] });
    }
    if (hasOthers && additionalProperties === false) refuseOthers([shape], node, out);
  }
}

/** A quick look that spares the full reading of an alternative that is plainly another's, such as a parameter's `in`. */
function isRuledOut(shape: Shape, node: Node): boolean {
  if (typeof shape === "boolean" || !isObject(node.value)) return false;
  if (shape.required?.some((name) => !node.has(name))) return true;
  const [place, expected] = [node.value.in, shape.properties?.in];
  if (typeof place === "string" && typeof expected === "object" && expected.enum?.includes(place) === false)
    return true;
  return shape.target !== undefined && isRuledOut(shape.target, node);
}

/** 3.1 lets a callback have extensions, but by a `$ref` that its `additionalProperties` cannot see. */
const isExtension = ({ target }: Keywords, key: string) =>
  typeof target === "object" && !!target.patternProperties?.["^x-"] && key.startsWith("x-");

function refuseOthers(shapes: Applied, node: Node, out: Misfit[]): void {
  for (const key of isObject(node.value) ? Object.keys(node.value) : []) {
    if (shapes.some(({ properties }) => properties && Object.hasOwn(properties, key))) continue;
    const patterns = shapes.flatMap(({ patternProperties }) => Object.keys(patternProperties ?? {}));
    if (patterns.some((pattern) => matchesPattern(pattern, key))) continue;
    const known = shapes.flatMap(({ properties }) => Object.keys(properties ?? {}));
    out.push({ node: node.member(key), kind: "key", known, patterns });
  }
}
