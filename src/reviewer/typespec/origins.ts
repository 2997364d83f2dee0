import type { Spec } from "../../api/spec.ts";
import { emittedFilesOf } from "../../api/typespec/emitted.ts";
import { bagOf, membersOf, nameIn, valueOfMember } from "../../api/typespec/members.ts";
import type { Project } from "../../api/typespec/project.ts";
import { addTo } from "../../contract/maps.ts";
import { keysOfPointer } from "../../source/json.ts";
import type { Declaration } from "../../source/typespec.ts";

const only = <T>(items: readonly T[]) => (items.length === 1 ? items[0] : undefined);

/** What the emitters append to the name of a model's copy for one kind of request. */
const copySuffix = /^(.+?)(CreateOrUpdate|Create|Update)(Item)?$/;

/** Finds the declarations behind one emitted spec. Every answer is undefined on any doubt. */
export class Origins {
  private readonly version: string | undefined;
  private readonly types = new Map<string, Declaration[]>();
  private readonly operations = new Map<string, Declaration[]>();

  constructor(
    private readonly project: Project,
    private readonly spec: Spec,
  ) {
    this.version = emittedFilesOf(project).get(spec.file);
    for (const declaration of project.declarations) {
      const isType = ["model", "enum", "union", "scalar"].includes(declaration.kind);
      if (declaration.isTemplate || (!isType && declaration.kind !== "operation")) continue;
      const index = isType ? this.types : this.operations;
      for (const name of new Set(isType ? this.typeNames(declaration) : this.operationIds(declaration)))
        addTo(index, name, declaration);
    }
  }

  of(pointer: string): Declaration | undefined {
    const keys = keysOfPointer(pointer);
    if (keys[0] === "paths" || keys[0] === "x-ms-paths") return this.operationAt(keys);
    const depth = keys[0] === "definitions" ? 2 : keys[0] === "components" && keys[1] === "schemas" ? 3 : Infinity;
    return keys.length < depth ? undefined : this.typeAt(keys.slice(0, depth), keys.slice(depth));
  }

  private operationAt(keys: readonly string[]): Declaration | undefined {
    const node = this.spec.root.at(...keys.slice(0, 3));
    const operation = only(this.operations.get(node.get("operationId").text?.toLowerCase() ?? "") ?? []);
    if (keys[3] !== "parameters" || keys[4] === undefined) return operation;
    const parameter = node.at("parameters", keys[4]);
    if (parameter.get("in").text === "body") return operation;
    // Most other parameters come from a template or from the resource, not from the operation's own line.
    const name = parameter.get("name").text;
    return only(operation?.members.filter((member) => this.nameOf(member) === name) ?? []);
  }

  private typeAt(path: readonly string[], [keyword, key, ...deeper]: readonly string[]): Declaration | undefined {
    const [name = "", schema] = [path.at(-1), this.spec.root.at(...path)];
    const declared = this.types.get(name);
    const owner = declared ? only(declared) : this.originalOf(name);
    if (!owner) return undefined;
    const { members, isComplete } = membersOf(this.project, owner);
    const named = (wanted: unknown) => members.filter((member) => this.wireNameOf(member) === wanted);
    const isNamesake = schema
      .get("properties")
      .children()
      .some((property) => named(property.key).length === 0);
    if (isComplete && isNamesake) return undefined;

    if (key === undefined) return declared && owner;
    if (keyword === "properties") return only(named(key));
    if (keyword === "required" || keyword === "enum") return only(named(schema.at(keyword, key).value));
    if (keyword === "x-ms-enum" && key === "values" && deeper[0] !== undefined)
      return only(named(schema.at(keyword, key, deeper[0], "value").value));
    return declared && owner;
  }

  /** `WidgetUpdate` is a copy of `Widget`, and `WidgetUpdateProperties` one of that resource's properties. */
  private originalOf(name: string): Declaration | undefined {
    const typeNamed = (stem = "") => only(this.types.get(stem) ?? []);
    const resource = typeNamed(/^(.+)UpdateProperties$/.exec(name)?.[1]);
    return resource ? bagOf(this.project, resource) : typeNamed(copySuffix.exec(name)?.[1]);
  }

  private nameOf(declaration: Declaration): string | undefined {
    return nameIn(this.project, declaration, this.version);
  }

  private textOf(declaration: Declaration, decorator: string): string | undefined {
    // With a second argument, it holds for one language only.
    return this.project.decorators(declaration, decorator).find(({ args }) => args.length === 1)?.args[0]?.name;
  }

  private wireNameOf(member: Declaration): string | undefined {
    const name = this.nameOf(member);
    if (name === undefined) return undefined;
    if (member.kind === "member") return valueOfMember({ ...member, name });
    const encoded = this.project.decorators(member, "encodedName").find(({ args }) => args[0]?.name.endsWith("json"));
    return encoded?.args[1]?.name ?? name;
  }

  private typeNames(type: Declaration): string[] {
    const [name, friendly] = [this.nameOf(type), this.textOf(type, "friendlyName")];
    if (name === undefined || friendly) return name && friendly ? [friendly] : [];
    const [own, service] = [`${type.namespace}.`, `${this.project.service?.namespace}.`];
    const prefix = own.startsWith(service) ? own.slice(service.length) : own.replace(/^\.$/, "");
    return [name, this.textOf(type, "clientName") ?? name].map((one) => prefix + one);
  }

  /** In lower case, since the emitters differ in that. */
  private operationIds(operation: Declaration): string[] {
    const { parent } = operation;
    const [name, group] = [this.nameOf(operation), parent && this.nameOf(parent)];
    if (name === undefined || (parent && (group === undefined || parent.isTemplate))) return [];
    const given = this.textOf(operation, "operationId");
    if (given) return [given.toLowerCase()];
    const forClients = [
      this.textOf(operation, "clientLocation") ?? (parent && this.textOf(parent, "clientName")) ?? group,
      this.textOf(operation, "clientName") ?? name,
    ];
    return [[group, name], forClients].map((parts) => parts.filter(Boolean).join("_").toLowerCase());
  }
}
