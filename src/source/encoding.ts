import type { Content } from "./content.ts";

/** What a byte that is not UTF-8 is read as. */
export const undecodable = "\uFFFD";

export const notUtf8 = (file: string, content: Content) =>
  `${file}:${content.placeAt(content.text.indexOf(undecodable)).line}: a character is not UTF-8, and was read as ${undecodable}. Save the file as UTF-8.`;
