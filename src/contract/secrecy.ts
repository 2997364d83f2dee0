/** What counts as a secret. Reviewer and critic share this vocabulary, and each finds the routes by itself. */

export const secretRule = "RPC-Put-V1-13";

/** The lower-case words of a camelCase, snake_case or kebab-case name. */
export const wordsOf = (name: string) =>
  (name.match(/[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g) ?? []).map((word) => word.toLowerCase());

/** Only the end of a name says what a value is: `passwordHint` and `keyUrl` are not secrets. */
const plainEndings = [
  "password|passwd|pass ?phrase",
  "connection ?string",
  "(client|app|application|api|consumer|shared|signing|webhook|token) ?secret",
  "(private|secret|account|api|shared|sas) ?key",
  "(secret|shared|account|primary|secondary) access key",
  "(primary|secondary) (readonly )?master key",
  "private key pem",
  "(sas|access|refresh|auth|bearer|api|secret) token",
];
const plainName = new RegExp(`(^| )(${plainEndings.join("|")})$`);
/** These make the name a question or a command: `hasPassword`, `resetPassword`. */
const asksOrActs = /^(is|has|can|should|uses?|requires?|enable|disable|allow|show|include|reset|forgot|change) /;
/** These make the value safe to show, or a pointer to the secret: `hashedPassword`, `pathToPrivateKey`. */
const notTheValue = /(^| )(hashed|masked|redacted|obfuscated|encrypted|truncated|partial|public|publishable|to|of) /;

/** The name of a list or a dictionary may be a plural. */
export function isPlainlySecretName(name: string, isCollection = false): boolean {
  if (!/(pass(word|wd|.?phrase)|secret|key|pem|string|token)[\W\ds_]*$/i.test(name)) return false;
  const phrase = wordsOf(isCollection ? name.replace(/s$/, "") : name)
    .join(" ")
    .replace(/ \d+$/, "");
  return plainName.test(phrase) && !asksOrActs.test(phrase) && !notTheValue.test(phrase);
}

/** The keywords of a schema as they take effect. */
export type Keywords = (keyword: string) => unknown;

export const isMarked = (keywords: Keywords) => keywords("x-ms-secret") === true || keywords("format") === "password";

/** Smithy and others write `format: password` on all that is kept out of logs, labels and personal data too. */
const labelOrPersonal =
  /(^| )((user|sur|nick)?name|alias|title|description|comment|note|message|error|cause|metadata|type|id|arn|email|phone( number)?|address( line)?|street|city|state|province|region|country|(postal|zip|country) code|locale|language|timezone|date|company|fingerprint|(public|partition) key)(e?s)?( \d+)?$/;

/** Whether a mark makes a secret of the property with this name. */
export function marksSecret(name: string, keywords: Keywords): boolean {
  if (keywords("x-ms-secret") === true) return true;
  if (!isMarked(keywords)) return false;
  const phrase = wordsOf(name).join(" ");
  if (/(next|page|continuation|pagination) token$/.test(phrase)) return false;
  return !labelOrPersonal.test(phrase) || /secret|session|token|password/.test(phrase);
}

const describedAsPointer =
  /^\s*((the|an?) )?(\w+ )?(name|id|identifier|arn|path) (of|to) |^((?!(for|of|and|or|with|pass\w+|secret|key|token) )[\w-]+ ){1,4}(id|identifier)\.?$/i;
/** Away from storage, the key of an account is often just its number. */
const accountCredential = /account.?key|access|secret|storage|primary|secondary|auth|credential/i;

/** Whether its name makes a secret of a property, and its description does not say otherwise. */
export function namesSecret(name: string, keywords: Keywords, isCollection = false): boolean {
  if (!isPlainlySecretName(name, isCollection)) return false;
  const description = keywords("description");
  if (typeof description !== "string") return true;
  return (
    !describedAsPointer.test(description) && (!/^account.?key$/i.test(name) || accountCredential.test(description))
  );
}

const harmlessFormats = new Set<unknown>(["date", "date-time", "duration", "arm-id"]);

/** Whether a schema is a free string that could hold a secret. */
export const isFreeText = (keywords: Keywords) =>
  [keywords("type")].flat().find((type) => type !== "null") === "string" &&
  keywords("enum") === undefined &&
  keywords("const") === undefined &&
  keywords("x-ms-secret") !== false &&
  !harmlessFormats.has(keywords("format"));

const signInPath =
  /\/((get[-_]?)?((access|auth)[-_]?)?token|(log|sign)[-_]?[io]n|callback|o?auth2?|authenticate|authorize|refresh|(oauth2?|token)\/(create|new|renew|verify))(\.json|\/)?$/i;

/** Whether its response must hold no secret. Signing in is meant to hand one out, whatever the method. */
export const mustKeepSecrets = (method: string, path: string) =>
  ["get", "put", "patch"].includes(method) && (/\/providers\//i.test(path) || !signInPath.test(path));
