import fc from "fast-check";
import type { Nodes } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { expect, test } from "vitest";
import { hostileText, seeded } from "../../test/support/hostile-text.ts";
import { hazardsIn } from "./hygiene.ts";
import { code, codeBlock, link, prose, survivesFence } from "./text.ts";

const flatten = (node: Nodes): Nodes[] => ("children" in node ? [node, ...node.children.flatMap(flatten)] : [node]);
const nodesOf = (text: string) =>
  flatten(fromMarkdown(text, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] })).slice(1);

test.each([
  ["The secret `password` is returned.", "The secret `password` is returned."],
  ["Both `` a`@b `` and `c` are returned.", "Both ``a`@b`` and `c` are returned."],
  ["Ask @maintainer (see #12).", "Ask `@maintainer` (see `#12`)."],
  ["GH-7, acme/widgets#1 and https://example.com/a", "`GH-7`, `acme/widgets#1` and `https://example.com/a`"],
  ["A $ref beside $schema :smile:", "A `$ref` beside `$schema` `:smile:`"],
  ["<img src=x> **bold**", "\\<img src=x> \\*\\*bold\\*\\*"],
  ["one\r\n\r\n# two", "one # two"],
])("prose keeps %j as text", (text, markdown) => expect(prose(text)).toBe(markdown));

test("any text is one paragraph of words and code, with nothing for GitHub to act on", () => {
  fc.assert(
    fc.property(hostileText, (text) => {
      for (const markdown of [prose(text), code(text), `A: ${prose(text)} ${code(text)}`]) {
        expect(hazardsIn(markdown)).toEqual([]);
        expect(
          nodesOf(markdown)
            .slice(1)
            .filter(({ type }) => type !== "text" && type !== "inlineCode"),
        ).toEqual([]);
        expect(nodesOf(markdown)[0]?.type ?? "paragraph").toBe("paragraph");
      }
    }),
    seeded(300),
  );
});

test("no text closes its fence, and what is said to survive is given back exactly", () => {
  fc.assert(
    fc.property(hostileText, (text) => {
      expect(hazardsIn(codeBlock(text))).toEqual([]);
      expect(nodesOf(codeBlock(text))).toMatchObject([{ type: "code", ...(survivesFence(text) && { value: text }) }]);
    }),
    seeded(300),
  );
});

test("a link leads only to its address, and only to the web", () => {
  expect(link("a", "https://example.com/a b)é")).toBe("[a](https://example.com/a%20b%29%C3%A9)");
  expect(link("a", "javascript:alert(1)")).toBe("a");
});

test("long text is cut between characters", () => expect(prose("ab😀cd", 3)).toBe("ab…"));
