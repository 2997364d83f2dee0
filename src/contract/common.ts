import { type Static, type TProperties, Type } from "@sinclair/typebox";

/** An object that refuses unknown keys. */
export const Closed = <T extends TProperties>(properties: T) =>
  Type.Object(properties, { additionalProperties: false });

export const OneOf = <const T extends readonly string[]>(values: T) =>
  Type.Unsafe<T[number]>({ type: "string", enum: values });

export const SchemaVersion = Type.Literal(1);
export const Sha = Type.String({ pattern: "^[0-9a-f]{40}([0-9a-f]{24})?$" });
export const Digest = Type.String({ pattern: "^[0-9a-f]{64}$", description: "SHA-256, in hexadecimal" });
export const FilePath = Type.String({ minLength: 1, description: "From the root of the repository or folder" });
export const Pointer = Type.String({ pattern: "^(/|$)", description: "A JSON Pointer (RFC 6901)" });
export const Line = Type.Integer({ minimum: 1 });

export const Severity = OneOf(["blocking", "warning", "suggestion"]);
export type Severity = Static<typeof Severity>;

/** Most important first: the order in which comments are kept when there are too many. */
export const Category = OneOf([
  "security",
  "validity",
  "compatibility",
  "correctness",
  "resources",
  "operations",
  "long-running",
  "tooling",
  "schemas",
  "naming",
  "documentation",
]);
export type Category = Static<typeof Category>;
