import { once } from "../../contract/maps.ts";
import { parseArmPath } from "../arm-path.ts";
import type { Node } from "../node.ts";
import type { Resource } from "../resource.ts";
import { type Step, walk } from "../routes.ts";
import type { Schema } from "../schema.ts";
import type { Focus } from "./focus.ts";
import { type Branch, outlineOf } from "./outline.ts";
import type { Sketch } from "./sketch.ts";

/** The resources whose operations are in focus. */
export const touchedBranches = once(({ operations, removed, ownerOf, marks }: Focus) =>
  [...new Set([...operations, ...removed].flatMap((operation) => ownerOf(operation) ?? []))].filter(
    (branch) => marks.get(branch) !== "removed",
  ),
);

export function drawResources(sketch: Sketch, focus: Focus): void {
  const drawn = new Set(touchedBranches(focus));
  for (const branch of drawn) {
    const id = sketch.resource(focus, branch);
    const { parent, pathNode, resource } = branch;
    if (parent) {
      drawn.add(parent);
      sketch.edge(sketch.resource(focus, parent), id, [pathNode, parent.pathNode], { kind: "child" });
    } else if (resource?.scope === "extension") {
      const host = resource.path.replace(/(.*)\/providers\/.*/i, "$1");
      const label = parseArmPath(host)?.type ?? host.replace(/^\//, "");
      const external = sketch.node(`${label} ${pathNode.document.file}`, focus, pathNode, { kind: "external", label });
      sketch.edge(id, external, pathNode, { kind: "extends" });
    }
  }
  for (const branch of touchedBranches(focus)) drawLinks(sketch, focus, branch);
}

const indexOf = once((focus: Focus) => {
  const [byType, byModel] = [new Map<string, Branch>(), new Map<unknown, Branch>()];
  for (const branch of [...outlineOf(focus.api).branches.values()].reverse()) {
    const { resource } = branch;
    if (resource) byType.set(resource.type.toLowerCase(), branch);
    const model = ownModel(branch);
    if (resource?.put && model?.name) byModel.set(model.definition.value, branch);
  }
  return { byType, byModel, externals: new Map<string, object>() };
});

/** What its model points at by resource id, and the other resources' models that it holds. */
function drawLinks(sketch: Sketch, focus: Focus, branch: Branch): void {
  const model = ownModel(branch);
  if (!model) return;
  const { byType, byModel, externals } = indexOf(focus);
  const from = sketch.resource(focus, branch);
  const linked = new Set([from]);
  const link = (to: string, kind: "references" | "embeds", label: string, ...proof: Node[]) => {
    if (!linked.has(to)) sketch.edge(from, to, proof, { kind, label });
    linked.add(to);
  };
  walk(focus.api, model, (step) => {
    const { schema } = step;
    const property = propertyOf(step);
    if (!property) return true;
    const other = byModel.get(schema.definition.value);
    if (other) {
      link(sketch.resource(focus, other), "embeds", property.key, schema.definition);
      return false;
    }
    for (const target of targetsOf(property, schema)) {
      const label = target.text ?? target.key;
      const known = byType.get(label.toLowerCase());
      if (!externals.has(label)) externals.set(label, {});
      const detail = target.text ? undefined : "type not stated";
      const to = known
        ? sketch.resource(focus, known)
        : sketch.node(externals.get(label), focus, target, { kind: "external", label, detail });
      link(to, "references", property.key, target);
    }
    return true;
  });
}

/** Only a model that stands at the resource's own path entry can be proven from there. */
function ownModel({ resource, pathNode }: Branch): Schema | undefined {
  const readers = (["get", "put"] satisfies (keyof Resource)[]).map((method) => resource?.[method]);
  return readers.find((operation) => operation?.pathNode.value === pathNode.value && operation?.result)?.result;
}

const propertyOf = (step: Step | undefined): Node | undefined =>
  step && (step.name === undefined ? propertyOf(step.from) : step.schema.node);

/** The types that a resource id may name; where it states none, the property itself. */
function targetsOf(property: Node, schema: Schema): Node[] {
  if (schema.type !== "string") return [];
  const allowed = schema.get("x-ms-arm-id-details").get("allowedResources").children();
  const types = allowed.map((entry) => entry.get("type")).filter(({ text }) => text);
  if (types.length > 0) return types;
  const isId = schema.get("format").text === "arm-id" || /(resource|subnet)_?ids?$/i.test(property.key);
  return isId && property.key !== "id" ? [property] : [];
}
