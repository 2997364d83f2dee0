import { type Static, type TProperties, Type } from "@sinclair/typebox";
import { Closed, Digest, FilePath, Line, OneOf, Pointer } from "./common.ts";

/** `base` is the merge base, which also holds the previous versions of an API. */
export const SideName = OneOf(["head", "base"]);
export type SideName = Static<typeof SideName>;

const claim = <const K extends string, T extends TProperties>(kind: K, properties: T) =>
  Closed({ kind: Type.Literal(kind), side: SideName, file: FilePath, ...properties });

/** A fact that anyone can check with the raw files. docs/protocol.md defines each kind. */
export const Claim = Type.Union([
  claim("value", { pointer: Pointer, value: Type.Unknown() }),
  claim("digest", { pointer: Pointer, digest: Digest }),
  claim("present", { pointer: Pointer }),
  claim("absent", { pointer: Pointer }),
  claim("lacks", { pointer: Pointer, member: Pointer, item: Type.Optional(Type.String()) }),
  claim("keys", { pointer: Pointer, keys: Type.Array(Type.String()) }),
  claim("ref", { pointer: Pointer, target: Type.Union([Closed({ file: FilePath, pointer: Pointer }), Type.Null()]) }),
  claim("lines", { line: Line, lines: Type.Array(Type.String(), { minItems: 1 }) }),
  claim("mentions", { text: Type.String({ minLength: 1 }), count: Type.Integer({ minimum: 0 }) }),
  claim("files", { names: Type.Array(Type.String()) }),
  claim("exists", { exists: Type.Boolean() }),
  claim("unreferenced", {
    name: Type.String({ description: "No `$ref` in the file names a model that is called so" }),
  }),
  claim("unparsable", { line: Line }),
]);
export type Claim = Static<typeof Claim>;
export type ClaimOf<K extends Claim["kind"]> = Extract<Claim, { kind: K }>;

export const Evidence = Type.Array(Type.Integer({ minimum: 0 }), {
  description: "Indexes into `claims`; the first is the deciding claim",
});
