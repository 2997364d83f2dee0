import { accessSync, constants, existsSync, mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import type { Static, TSchema } from "@sinclair/typebox";
import { InputError, messageOf } from "../contract/errors.ts";
import { sha256 } from "../contract/identity.ts";
import type { Session, Side } from "../contract/session.ts";
import type { Documents } from "../source/documents.ts";
import { FolderTree } from "../source/folder-tree.ts";
import { decode, type Tree } from "../source/tree.ts";
import type { Reviewing } from "./review.ts";
import { checkSize } from "./saved-size.ts";

export function digestOfFile(tree: Tree, file: string): string | undefined {
  const text = tree.read(file);
  return typeof text === "string" ? sha256(text) : undefined;
}

/** A folder has no SHA to pin, so its files' digests stand in for one. */
function pinned(side: Side, documents: Documents | undefined, changed: readonly string[]): Side {
  const tree = documents?.tree;
  if (side.kind === "commit" || !(tree instanceof FolderTree)) return side;
  const digests = [...new Set([...tree.texts.keys(), ...changed])]
    .sort()
    .map((file) => [file, digestOfFile(tree, file)]);
  return { ...side, files: Object.fromEntries(digests.filter(([, digest]) => digest)) };
}

/** Refuses a folder that cannot take a review, before the review has cost anything. It creates nothing. */
export function checkSaveable(folder: string): void {
  let nearest = resolve(folder);
  while (!existsSync(nearest) && dirname(nearest) !== nearest) nearest = dirname(nearest);
  try {
    if (!statSync(nearest).isDirectory()) throw new Error(`${nearest} is not a folder.`);
    accessSync(nearest, constants.W_OK);
  } catch (error) {
    throw cannotSave(folder, error);
  }
}

const cannotSave = (folder: string, error: unknown) =>
  new InputError(`The review cannot be saved in ${folder}: ${messageOf(error)}`);

export function saveReview(folder: string, session: Session, { workspace, draft, review }: Reviewing): void {
  const { head, base, changes } = workspace;
  const changed = changes.flatMap(({ file, from }) => (from ? [file, from] : [file]));
  const sides = {
    head: pinned(session.head, head, changed),
    base: session.base && pinned(session.base, base, changed),
  };
  writeSaved(folder, {
    session: { ...session, ...sides, ...(session.head.kind !== "commit" && { changes }) },
    draft,
    review,
  });
}

export type Part = "session" | "draft" | "review" | "plan" | "testing" | "gate" | "checks" | "proposals" | "trials";

export function writeSaved(folder: string, parts: Partial<Record<Part, object>>): void {
  try {
    mkdirSync(folder, { recursive: true });
    for (const [name, data] of Object.entries(parts)) {
      writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(data, null, 2)}\n`);
    }
  } catch (error) {
    throw cannotSave(folder, error);
  }
}

export const hasSaved = (folder: string, name: Part) => existsSync(join(folder, `${name}.json`));

export async function readSaved<T extends TSchema>(folder: string, name: Part, schema: T): Promise<Static<T>> {
  const path = join(folder, `${name}.json`);
  const { parseValid } = await import("../contract/validate.ts");
  if (existsSync(path)) checkSize(path, statSync(path).size);
  let text: string;
  try {
    text = decode(readFileSync(path));
  } catch (error) {
    throw new InputError(`${folder} is not a review saved with --out: ${messageOf(error)}`);
  }
  return parseValid(schema, text, path);
}
