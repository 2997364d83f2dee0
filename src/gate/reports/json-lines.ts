import type { Static, TSchema } from "@sinclair/typebox";
import { parseValid } from "../../contract/validate.ts";

/** Leaves out other output, and the last line of a writer that was killed before it ended it. */
export const jsonLines = <T extends TSchema>(schema: T, text: string): Static<T>[] =>
  text
    .split("\n")
    .slice(0, -1)
    .filter((line) => line.startsWith("{"))
    .map((line) => parseValid(schema, line, "a line of the report"));
