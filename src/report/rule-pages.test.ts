import { expect, test } from "vitest";
import { catalogue } from "../rules/catalogue.ts";
import { rulePages } from "./rule-pages.ts";

const pages = rulePages(catalogue);

test("the index links to every page, once", () => {
  const links = Array.from(pages["README.md"]?.matchAll(/\]\((.*?)\)/g) ?? [], ([, file]) => file);
  expect([...links, "README.md"].sort()).toEqual(Object.keys(pages).sort());
  expect(links).toHaveLength(catalogue.length);
});

test("a page shows the statement, the counterparts and both examples", () => {
  const page = pages["DEFAULT-IN-ENUM.md"];
  expect(page).toContain("the default is one of the enum's values");
  expect(page).toContain("| LintDiff | DefaultInEnum |");
  expect(page).toMatch(/## Bad.*"default": "red".*## Good.*"default": "Red"/s);
});

test("a fault that is an absence is said in words", () => {
  expect(pages["INTEGER-HAS-FORMAT.md"]).toMatch(/## Bad\n\nNo `definitions > .* > format` in/);
});

test("no rule's bad example reads like its good one", () => {
  const alike = catalogue.filter(({ id, example }) => {
    const [, bad, good] = /## Bad(.*)## Good(.*)To turn it off/s.exec(pages[`${id}.md`] ?? "") ?? [];
    return example && bad === good;
  });
  expect(alike.map(({ id }) => id)).toEqual([]);
});
