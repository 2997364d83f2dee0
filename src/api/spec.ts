import { once } from "../contract/maps.ts";
import type { Document } from "../source/documents.ts";
import { asciiOf } from "../source/encoding.ts";
import { isObject, memberOf } from "../source/json.ts";
import { isArmRoute } from "./arm-path.ts";
import { Node } from "./node.ts";
import { methods, Operation } from "./operation.ts";
import { Schema } from "./schema.ts";

export type Dialect = "2.0" | "3.0" | "3.1";

/** Specs are known by content. A bare YAML `2.0` is the number 2. */
function dialectOf({ content: { data } }: Document): Dialect | undefined {
  const version = memberOf(data, "openapi") ?? memberOf(data, "swagger");
  // A dependency list or a settings file can have such a key too.
  const hasBody = ["info", "paths", "x-ms-paths", "components", "definitions", "webhooks"].some(
    (key) => memberOf(data, key) !== undefined,
  );
  if (!hasBody || (typeof version !== "string" && typeof version !== "number")) return undefined;
  if (memberOf(data, "openapi") === undefined) return /^2/.test(String(version)) ? "2.0" : undefined;
  return /^3\.[1-9]/.test(String(version)) ? "3.1" : "3.0";
}

const versionKey = /["']?(swagger|openapi)["']?\s*:\s*["']?[23]/;

/** For a text that cannot be parsed. A template that embeds a spec has the version further in. */
export function looksLikeSpec(text: string): boolean {
  const ascii = asciiOf(text);
  const [firstLine = "", indent = ""] = /^([ \t{]*)["']?[\w$-]+["']?[ \t]*:.*/m.exec(ascii) ?? [];
  const atTopLevel = new RegExp(`^[ \\t{,]{0,${indent.length}}${versionKey.source}`, "m");
  return atTopLevel.test(ascii) || (indent.includes("{") && versionKey.test(firstLine));
}

/** One Swagger or OpenAPI file. */
export class Spec {
  readonly root: Node;
  #paths?: Node[];
  #operations?: Operation[];
  #definitions?: Schema[];

  private constructor(
    readonly document: Document,
    readonly dialect: Dialect,
  ) {
    this.root = Node.root(document);
  }

  static of = once((document: Document): Spec | undefined => {
    const dialect = /swagger|openapi/.test(document.content.text) ? dialectOf(document) : undefined;
    return dialect && new Spec(document, dialect);
  });

  get file(): string {
    return this.document.file;
  }

  /** The entries of `paths` and `x-ms-paths`. */
  get paths(): readonly Node[] {
    this.#paths ??= ["paths", "x-ms-paths"]
      .flatMap((key) => this.root.get(key).resolve()?.children() ?? [])
      .filter(({ key }) => !key.startsWith("x-"));
    return this.#paths;
  }

  get operations(): Operation[] {
    this.#operations ??= this.paths.flatMap((entry) => {
      const item = entry.resolve();
      return methods.flatMap((method) => {
        const node = item?.get(method).resolve();
        return node && isObject(node.value) ? [new Operation(this, entry.key, entry, method, node)] : [];
      });
    });
    return this.#operations;
  }

  /** The key that states its dialect. */
  get dialectNode(): Node {
    return this.root.get(this.dialect === "2.0" ? "swagger" : "openapi");
  }

  /** Where its named models stand, or would. */
  get modelTable(): Node {
    return this.dialect === "2.0" ? this.root.get("definitions") : this.root.at("components", "schemas");
  }

  /** The named models. */
  get definitions(): Schema[] {
    this.#definitions ??= this.modelTable.children().map((node) => new Schema(node));
    return this.#definitions;
  }

  /** The ARM resource provider that its paths name. */
  get namespace(): string | undefined {
    return namespaceOf(this);
  }

  get isArm(): boolean {
    const host = this.root.get("host").text ?? this.root.at("servers", "0", "url").text;
    if (host?.includes("management.azure.com")) return true;
    const isInArmFolder = /(^|\/)resource-manage(r|ment)\//.test(this.file);
    // A file of shared models has no paths to tell by.
    if (this.paths.length === 0) return this.dialect === "2.0" && isInArmFolder;
    if (this.namespace === undefined || /(^|\/)data-plane\//.test(this.file)) return false;
    return isInArmFolder || this.paths.some(({ key }) => isArmRoute(key));
  }

  /** Emitted from TypeSpec: its author edits other files. */
  get isGenerated(): boolean {
    // TypeSpec was once called Cadl.
    return ["x-typespec-generated", "x-cadl-generated"].some(
      (key) => this.root.has(key) || this.root.get("info").has(key),
    );
  }
}

const namespaceOf = once(({ paths }: Spec) => {
  for (const { key } of paths) {
    const namespace = /^.*\/providers\/([a-z]\w*(?:\.\w+)+)(?:\/|$)/i.exec(key)?.[1];
    if (namespace) return namespace;
  }
  return undefined;
});
