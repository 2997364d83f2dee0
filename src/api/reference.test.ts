import { expect, test } from "vitest";
import { Content } from "../source/content.ts";
import type { Document } from "../source/documents.ts";
import { filesNamedBy } from "./reference.ts";

test.each(["", "'", '"'])("a huge line after `$ref: %s` hides no later reference", (quote) => {
  const content = new Content(`- $ref: ${quote}${"a".repeat(30_000_000)}${quote}\n- $ref: b.yaml`, "yaml");
  expect(filesNamedBy({ file: "a.yaml", content } as Document).at(-1)).toBe("b.yaml");
});
