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

const harmlessFormats = new Set<unknown>(["date", "date-time", "duration", "arm-id"]);

/** Whether a schema is a free string that could hold a secret. */
export const isFreeText = (keywords: Keywords) =>
  [keywords("type")].flat().find((type) => type !== "null") === "string" &&
  keywords("enum") === undefined &&
  keywords("const") === undefined &&
  keywords("x-ms-secret") !== false &&
  !harmlessFormats.has(keywords("format"));

/** Whether its response must hold no secret. Signing in is meant to hand one out, whatever the method. */
export const mustKeepSecrets = (method: string, path: string) =>
  ["get", "put", "patch"].includes(method) &&
  (/\/providers\//i.test(path) ||
    !/\/((access[-_]?)?token|log-?in|sign-?in|callback|authorize|refresh)\/?$/i.test(path));
