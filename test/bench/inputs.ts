import { join } from "node:path";
import { scratchFolder } from "../../src/source/scratch.ts";
import { projectRoot } from "../support/corpus.ts";
import { commit, type Files, git } from "../support/files.ts";
import { filesIn } from "../support/scene.ts";

/** A scratch repository on a branch of `main`, which holds `base`. */
export function branchFrom(base: Files): string {
  const root = scratchFolder().path;
  git(root, "init", "--quiet", "--initial-branch=main");
  git(root, "config", "gc.auto", "0");
  commit(root, base);
  git(root, "switch", "--quiet", "--create", "change");
  return root;
}

export function repositoryOf(base: Files, change: Files): string {
  const root = branchFrom(base);
  commit(root, change);
  return root;
}

type Side = "before" | "after";

export const widgets = (side: Side) => filesIn(join(projectRoot, "examples/widgets", side));

export const widgetsSpec = "widgets/resource-manager/Contoso.Widgets/stable/2026-01-01/widgets.json";

/** A different word for each number, since digits in names would be findings of their own. */
const word = (n: number) => n.toString().replace(/\d/g, (digit) => "bcdfghjklm".charAt(Number(digit)));

/** The example service, with its examples, under other names: eleven more operations in the same folder. */
function renamedWidgets(side: Side, n: number): { spec: string; files: Record<string, string> } {
  const rename = (text: string) => text.replace(/(?<!Contoso\.)(widget|gear)(?!s\/resource-)/gi, `$1${word(n)}`);
  const files = Object.entries(widgets(side)).filter(([file]) => /\/stable\/(?!.*Operations_List)/.test(file));
  return {
    spec: rename(widgetsSpec),
    files: Object.fromEntries(files.map(([file, text]) => [rename(file), rename(text)])),
  };
}

/** The example service with `copies` of its resources in its one spec. Only the first copy differs between the sides. */
export function withOperations(side: Side, copies: number): Files {
  const files: Files = widgets(side);
  const merged = JSON.parse(String(files[widgetsSpec]));
  for (let n = 1; n < copies; n++) {
    const copy = renamedWidgets("before", n);
    const { [copy.spec]: text = "", ...examples } = copy.files;
    const spec = JSON.parse(text);
    for (const key of ["paths", "definitions", "parameters"]) merged[key] = { ...spec[key], ...merged[key] };
    Object.assign(files, examples);
  }
  return { ...files, [widgetsSpec]: merged };
}

/** The example service with `count` more specs beside its own, each with a property called `remark`. */
export function withSpecs(count: number, remark: string): Files {
  const files: Files = widgets("before");
  for (let n = 0; n < count; n++) {
    const copy = renamedWidgets("before", n);
    const spec = JSON.parse(copy.files[copy.spec] ?? "");
    delete spec.paths["/providers/Contoso.Widgets/operations"];
    spec.definitions[`Widget${word(n)}Properties`].properties[remark] = { type: "string", description: "A remark." };
    Object.assign(files, copy.files, { [copy.spec]: spec });
  }
  return files;
}

/** The example service with `count` more properties, a hundred to a model. */
export function withProperties(count: number, schemaOf: (n: number) => object): Files {
  const files = widgets("before");
  const spec = JSON.parse(files[widgetsSpec] ?? "");
  for (let n = 0; n < count; n++) {
    const group = word(Math.floor(n / 100));
    spec.definitions[`Parts${group}`] ??= { type: "object", description: "Some parts.", properties: {} };
    spec.definitions[`Parts${group}`].properties[`part${word(n)}`] = schemaOf(n);
    spec.definitions.WidgetProperties.properties[`kit${group}`] = { $ref: `#/definitions/Parts${group}` };
  }
  return { ...files, [widgetsSpec]: spec };
}
