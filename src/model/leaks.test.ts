import { expect, test } from "vitest";
import { holdsSecret } from "./leaks.ts";

const secret = "sk-Zx81+q/Lm0aTT72bcd_e9";
const encoded = (encoding: BufferEncoding) =>
  ["", "a", "ab"].map((prefix) => Buffer.from(`${prefix}${secret}!`).toString(encoding));

test.each([
  secret,
  secret.toUpperCase(),
  [...secret].join(" "),
  [...secret].reverse().join(""),
  "fx-Mk81+d/Yz0nGG72opq_r9",
  encodeURIComponent(secret),
  ...encoded("base64"),
  ...encoded("base64url"),
  ...encoded("hex"),
])("%s is seen as the secret", (text) => {
  expect(holdsSecret({ findings: [{ message: `See ${text}.` }] }, [secret])).toBe(true);
});

test("a secret that is split over two fields is seen, and ordinary text and a placeholder key are not", () => {
  expect(holdsSecret({ message: secret.slice(0, 9), fix: secret.slice(9) }, [secret])).toBe(true);
  expect(holdsSecret({ message: "There is none; the sk- prefix is missing." }, [secret, "none"])).toBe(false);
});
