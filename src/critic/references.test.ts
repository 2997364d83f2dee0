import { expect, test } from "vitest";
import { Content } from "../source/content.ts";
import { modelsNamedIn } from "./references.ts";

test("a model is named by a `$ref` at it or into it, and not by prose", () => {
  const text = `
a: [{ $ref: "#/definitions/Pet" }, null]
b: { $ref: "other.json#/components/schemas/Toy/properties/id", description: "#/definitions/Prose" }`;
  expect([...modelsNamedIn(new Content(text, "yaml"))].sort()).toEqual(["Pet", "Toy"]);
});
