import { addTo, once } from "../../contract/maps.ts";
import type { Document, Documents } from "../../source/documents.ts";
import { folderOf, foldersAbove, joinPath, leavesRoot } from "../../source/paths.ts";
import { type Declaration, type Decorator, isTypeSpec, type TypeSpecFile, typeSpecOf } from "../../source/typespec.ts";

export interface Source extends TypeSpecFile {
  document: Document;
}

export const configName = "tspconfig.yaml";

export const lastName = (reference: string) => reference.slice(reference.lastIndexOf(".") + 1);

export const fullNameOf = ({ kind, namespace, path }: Declaration) =>
  kind === "namespace" ? namespace : `${namespace}.${path}`;

/** A `main.tsp` with the files that it imports by path. Libraries are never read. */
export class Project {
  readonly declarations: readonly Declaration[];
  private readonly byName = new Map<string, Declaration[]>();
  private readonly owners = new Map<Declaration | Decorator, Source>();
  private readonly augments = new Map<Declaration, Decorator[]>();

  constructor(
    readonly documents: Documents,
    readonly folder: string,
    readonly sources: readonly Source[],
  ) {
    this.declarations = sources.flatMap(({ declarations }) => declarations);
    for (const source of sources) {
      for (const part of [...source.declarations, ...source.augments]) this.owners.set(part, source);
      for (const declaration of source.declarations) {
        for (const decorator of declaration.decorators) this.owners.set(decorator, source);
        addTo(this.byName, declaration.name, declaration);
      }
    }
    for (const augment of sources.flatMap(({ augments }) => augments)) {
      const target = this.resolve(augment.target);
      if (target) addTo(this.augments, target, augment);
    }
  }

  get config(): Document | undefined {
    return this.documents.get(joinPath(this.folder, configName));
  }

  get main(): Source | undefined {
    return this.sourceAt(joinPath(this.folder, "main.tsp"));
  }

  /** Every file parses and every import by path was found, so what is not declared here does not exist. */
  get isWhole(): boolean {
    const isFound = (source: Source) => importsOf(source).every((file) => this.sourceAt(file));
    return !!this.main && this.sources.every((source) => !source.fault && isFound(source));
  }

  get service(): Declaration | undefined {
    return this.declarations.find((found) => found.kind === "namespace" && this.decorator(found, "service"));
  }

  /** The members of the enum that `@versioned` names, oldest first. */
  get versions(): readonly Declaration[] {
    const named = this.service && this.decorator(this.service, "versioned")?.args[0];
    return (named && this.resolve(named.name)?.members) ?? [];
  }

  imports(library: string): boolean {
    return this.sources.some(({ imports }) => imports.includes(library));
  }

  sourceAt(file: string): Source | undefined {
    return this.sources.find(({ document }) => document.file === file);
  }

  sourceOf(part: Declaration | Decorator): Source {
    return this.owners.get(part) as Source;
  }

  /** The one declaration that a dotted name can mean; none if it is a library's, or if several fit. */
  resolve(reference: string): Declaration | undefined {
    const fitting = this.byName
      .get(lastName(reference))
      ?.filter((one) => `.${reference}`.endsWith(`.${one.path}`) && `.${fullNameOf(one)}`.endsWith(`.${reference}`));
    // A namespace can be opened many times.
    return fitting?.length === 1 || fitting?.every(({ kind }) => kind === "namespace") ? fitting[0] : undefined;
  }

  /** Its own, then those given by `@@`. */
  decorators(declaration: Declaration, name: string): Decorator[] {
    return [...declaration.decorators, ...(this.augments.get(declaration) ?? [])].filter((one) => one.name === name);
  }

  decorator(declaration: Declaration, name: string): Decorator | undefined {
    return this.decorators(declaration, name)[0];
  }
}

const importsOf = ({ imports, document }: Source) =>
  imports
    .filter((path) => path.startsWith(".") && !/\.m?js$/.test(path))
    .map((path) => joinPath(folderOf(document.file), path, isTypeSpec(path) ? "" : "main.tsp"));

async function load(documents: Documents, folder: string, entries: readonly string[]): Promise<Project> {
  const sources: Source[] = [];
  const seen = new Set(entries);
  for (let wave = entries; wave.length > 0; ) {
    const read: Source[] = [];
    for (const document of documents.getAll(wave)) read.push({ document, ...(await typeSpecOf(document)) });
    sources.push(...read);
    wave = read.flatMap(importsOf).filter((file) => !leavesRoot(file) && !seen.has(file) && seen.add(file));
  }
  return new Project(documents, folder, sources);
}

const loaded = once((_: Documents) => new Map<string, Promise<Project>>());

function projectFrom(documents: Documents, folder: string, ...more: string[]): Promise<Project> {
  const entries = [joinPath(folder, "main.tsp"), ...more];
  const project = loaded(documents).get(entries.join("\n")) ?? load(documents, folder, [...new Set(entries)]);
  loaded(documents).set(entries.join("\n"), project);
  return project;
}

export const isProjectFolder = ({ tree }: Documents, folder: string) =>
  tree.list(folder).some(({ name }) => name === configName);

export const projectIn = (documents: Documents, folder: string) => projectFrom(documents, folder);

/** The project of a `.tsp` or a `tspconfig.yaml`, with that file among its sources even if nothing imports it. */
export async function projectOf(documents: Documents, file: string): Promise<Project> {
  const folder = foldersAbove(file).find((above) => isProjectFolder(documents, above)) ?? folderOf(file);
  const project = await projectIn(documents, folder);
  return !isTypeSpec(file) || project.sourceAt(file) ? project : projectFrom(documents, folder, file);
}
