/** Shorter than this, a form would turn up in ordinary text. */
const minLength = 8;

/** Spaces, dashes and case hide nothing. */
const squeezed = (text: string) => text.replace(/[^a-z0-9]/gi, "").toLowerCase();

const rot13 = (text: string) =>
  text.replace(/[a-z]/g, (letter) => String.fromCharCode(((letter.charCodeAt(0) - 84) % 26) + 97));

function formsOf(secret: string): string[] {
  const bytes = Buffer.from(secret);
  // Inside a longer text, base64 can start at any of three offsets; whole groups read the same whatever surrounds them.
  const base64 = [0, 1, 2].map((skip) =>
    bytes.subarray(skip, bytes.length - ((bytes.length - skip) % 3)).toString("base64"),
  );
  const plain = squeezed(secret);
  const disguised = [[...plain].reverse().join(""), rot13(plain), encodeURIComponent(secret), bytes.join("")];
  return [plain, bytes.toString("hex"), ...base64, ...disguised].map(squeezed);
}

/** Whether any string in `data` holds a secret: as it is, spaced out, reversed, or in a common encoding. */
export function holdsSecret(data: unknown, secrets: readonly string[]): boolean {
  const text = squeezed(stringsIn(data).join(""));
  return secrets
    .filter((secret) => secret.length >= minLength)
    .flatMap(formsOf)
    .some((form) => form.length >= minLength - 1 && text.includes(form));
}

const stringsIn = (data: unknown): string[] =>
  typeof data === "object" && data !== null ? Object.values(data).flatMap(stringsIn) : [String(data)];
