import type { Schema } from "./schema.ts";

/** The lower-case words of a camelCase, snake_case or kebab-case name. */
export const wordsOf = (name: string) =>
  (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());

/** Only the end of a name says what a value is: `passwordHint` and `keyUrl` are not secrets. */
const plainEndings = [
  "password",
  "passphrase",
  "connection string",
  "client secret",
  "app secret",
  "api secret",
  "private key",
  "secret key",
  "account key",
  "secret access key",
  "sas token",
];
/** These make the name a question or a reference: `hasPassword`, `hashedPassword`. */
const notTheValue = /^(is|has|use|uses|require|requires|enable|disable|allow|hashed|masked|redacted) /;

export const isMarkedSecret = (schema: Schema) => schema.is("x-ms-secret") || schema.get("format").text === "password";

export function isPlainlySecretName(name: string): boolean {
  if (!/pass|secret|key|string|token/i.test(name)) return false;
  const phrase = wordsOf(name).join(" ").replace(/ \d+$/, "");
  return !notTheValue.test(phrase) && plainEndings.some((ending) => ` ${phrase}`.endsWith(` ${ending}`));
}

/** A free string that is marked secret, or whose name leaves no doubt. */
export function isCertainSecret(name: string, schema: Schema): boolean {
  if (!isMarkedSecret(schema) && !isPlainlySecretName(name)) return false;
  return schema.type === "string" && !schema.get("enum").exists && schema.get("x-ms-secret").value !== false;
}
