import { expect, test } from "vitest";
import { chooseCategories, type DeepChange } from "./deep.ts";

const config = {
  "run-all-paths": ["core/**"],
  categories: { button: { paths: ["ui/button/**"], markers: ["@button"] }, list: { markers: ["@list"] } },
};

test.each<[string, Partial<DeepChange>, string[]]>([
  ["nothing that applies", { paths: ["docs/a.md"] }, []],
  ["a mapped path", { paths: ["ui/button/a.ts", "core/a.ts"] }, ["button"]],
  ["a core path alone", { paths: ["core/a.ts"] }, ["button", "list"]],
  ["an added marker", { tests: [{ text: "@button @list", added: "@list" }] }, ["list"]],
  ["a marker already in a changed test", { tests: [{ text: "@button @listing", added: "x" }] }, ["button"]],
  ["the label", { labels: ["Run-All-Tests"] }, ["button", "list"]],
])("%s selects its categories", (_, change, expected) => {
  expect(chooseCategories(config, { paths: [], tests: [], labels: [], ...change })).toEqual(expected);
});
