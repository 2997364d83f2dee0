import { isNamed, type Schema } from "../../api/schema.ts";
import { isMarkedSecret, isPlainlySecretName, wordsOf } from "../../api/secret-names.ts";

const shown = "(returned|shown|displayed|visible|included|present|populated|provided|available|exposed|retrieved)";
const inSentence = "[^.]{0,60}";

const withheld = new RegExp(
  [
    "(input|write)[- ]?only",
    "(not|never|cannot|\\w+n't) (be )?(returned|retrieved|read back)",
    `(not|never) (be )?(${shown}|set) in ${inSentence}responses?`,
    `(not|never) ${inSentence}(${shown}|accessible) again`,
    `(only (be )?${shown}|${shown} only) ${inSentence}(once|creat\\w+|generat\\w+|rotat\\w+)`,
    `${shown} once`,
    `only (create|insert|update) requests`,
    `(empty|blank|null|omitted) (when|on|in) (retriev\\w+|read\\w*|get|responses?)`,
    "always (empty|blank|null)|masked|redacted|obfuscated|hashed password|password hash",
  ]
    .map((phrase) => `\\b(${phrase})\\b`)
    .join("|"),
  "i",
);

/** Whether the author says that reads leave the value out or hide it. Often no keyword could: "only on creation". */
export const isDescribedAsWithheld = (property: Schema) =>
  withheld.test((property.get("description").text ?? "").replace(/\s+/g, " "));

const credentialName =
  /(^| )(pass(word|wd|phrase|code)?|pwd|pin|otp|psk|secret|token|credential|\w+ key|connection string)s?( |$)/;

/** Generators give `format: password` to the named type of whatever is merely sensitive; people write it in place. */
const isMarkedInPlace = (layer: Schema) =>
  layer.parts.some((part) => part.get("format").text === "password" && !isNamed(part));

/** Whether only the `format: password` of a named type says that it is a secret. */
export const isSecretByTypeAlone = (name: string, layers: readonly Schema[]) =>
  !isPlainlySecretName(name, true) &&
  !credentialName.test(wordsOf(name).join(" ")) &&
  !layers.some((layer) => layer.is("x-ms-secret") || isMarkedInPlace(layer));

/** Many an API key only names an account, or is made to be shipped in a client. */
export const mayBePublicKey = (name: string, layers: readonly Schema[]) =>
  /api.?keys?$/i.test(name) &&
  !layers.some(
    (layer) => isMarkedSecret(layer) || /secret|private|authenticat/i.test(layer.get("description").text ?? ""),
  );

const secretNoun = /(credential|secret|password|token|key|connectionstring)s?$/;

/** Whether the last word of the path names this kind of secret, so that whoever may read it is meant to get it. */
export function asksForSecret(path: string, name: string): boolean {
  const segments = path.replace(/\{[^}]*\}|\.json$/g, "").split("/");
  const words = wordsOf(segments.findLast((segment) => /[a-z]/i.test(segment)) ?? "");
  const noun = secretNoun.exec(words.join(""))?.[1];
  if (!noun) return false;
  return noun === "credential" || noun === "secret" || wordsOf(name).join("").includes(noun);
}
