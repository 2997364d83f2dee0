import { hash } from "node:crypto";

export const sha256 = (data: string | Uint8Array) => hash("sha256", data);

/** The digest of a session, draft or review. Key order counts; white space does not. */
export const digestOf = (data: unknown) => sha256(JSON.stringify(data));

/** Starts with a letter, so that YAML never reads an id in `accept:` as a number. */
export function findingId(rule: string, element: string): string {
  const digest = sha256(`${rule}\n${element}`);
  return "abcdef".charAt(Number.parseInt(digest.slice(0, 2), 16) % 6) + digest.slice(2, 11);
}
