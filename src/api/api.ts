import type { Document, Documents } from "../source/documents.ts";
import { declaredSchemas } from "./declared-schemas.ts";
import type { Operation } from "./operation.ts";
import { closureOf } from "./reference.ts";
import { type Resource, resourcesOf } from "./resource.ts";
import type { Schema } from "./schema.ts";
import { Spec } from "./spec.ts";
import { type VersionFolder, versionFolderOf } from "./version.ts";

/** One version of one API: a spec with the files that it refers to, or an ARM version folder. */
export class Api {
  #all?: Spec[];
  #operations?: Operation[];
  #resources?: Resource[];
  #schemas?: Schema[];
  /** Operations that the same change gives to other specs of the same server. One that goes from here only moved. */
  arrivals: readonly Operation[] = [];

  constructor(
    readonly documents: Documents,
    /** The specs under review. */
    readonly specs: readonly Spec[],
    readonly isArm: boolean,
    private readonly loadSiblings: () => readonly Spec[] = () => [],
  ) {}

  /** With the other specs of the version folder. Look here before saying that an operation or a use is missing. */
  get allSpecs(): readonly Spec[] {
    this.#all ??= [...new Set([...this.specs, ...this.loadSiblings()])];
    return this.#all;
  }

  /** Those of `allSpecs` that are not under review. */
  get otherSpecs(): Spec[] {
    return this.allSpecs.filter((spec) => !this.specs.includes(spec));
  }

  get version(): VersionFolder | undefined {
    return this.specs[0] && versionFolderOf(this.specs[0].file);
  }

  /** Of the specs under review. */
  get operations(): readonly Operation[] {
    this.#operations ??= this.specs.flatMap((spec) => spec.operations);
    return this.#operations;
  }

  get allOperations(): readonly Operation[] {
    return this.allSpecs.flatMap((spec) => spec.operations);
  }

  /** Of the whole version, since one resource's operations can be spread over files. */
  get resources(): readonly Resource[] {
    this.#resources ??= this.isArm ? resourcesOf(this.allOperations) : [];
    return this.#resources;
  }

  /** Every schema that the specs under review or their fragments declare, named or inline, once each. */
  get schemas(): readonly Schema[] {
    this.#schemas ??= declaredSchemas(this.specs);
    return this.#schemas;
  }

  /** The specs under review, and the files that they refer to which are not specs themselves: fragments and examples. */
  get ownDocuments(): Document[] {
    const own = this.specs.map((spec) => spec.document);
    return [...closureOf(own, (document) => !Spec.of(document))];
  }
}
