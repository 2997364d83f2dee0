import { linesAt } from "../../api/fact.ts";
import { Node } from "../../api/node.ts";
import { code } from "../../api/phrases.ts";
import { isObject } from "../../source/json.ts";
import type { Outline } from "../../source/outline.ts";
import type { Rule } from "../rule.ts";

function visitHiders(outline: Outline, keys: string[], visit: (keys: string[], offsets: number[]) => void): void {
  if (outline.hides && keys.at(-1) !== "<<") visit(keys, [...outline.hides, outline.start]);
  outline.members?.forEach((member, key) => {
    keys.push(key);
    visitHiders(member, keys, visit);
    keys.pop();
  });
}

const withInfo = (lines: string) => `{\n  "swagger": "2.0",\n  "info": {\n${lines}\n  },\n  "paths": {}\n}\n`;

export const keyDuplicate: Rule = {
  id: "KEY-DUPLICATE",
  title: "No key stands twice in one object",
  statement: "An object has each key once. Of two, some parsers silently keep the last and others refuse the file.",
  fix: "Merge the two, or rename one.",
  severity: "blocking",
  category: "validity",
  perspective: "sdk",
  profile: "any",
  example: [
    {
      bad: withInfo('    "title": "Widgets",\n    "version": "2026-01-01",\n    "title": "Gears"'),
      good: withInfo('    "title": "Widgets",\n    "version": "2026-01-01"'),
    },
  ],
  check(api, report) {
    for (const document of api.ownDocuments) {
      const { content } = document;
      if (!isObject(content.data) || !content.mayRepeatKeys) continue;
      visitHiders(content.outline, [], (keys, offsets) => {
        const at = Node.root(document).written(keys);
        const lines = offsets.map((offset) => content.placeAt(offset).line);
        if (!at.exists) return;
        report({
          at,
          deciding: [...new Set(lines)].map((line) => linesAt(document, line)),
          message: `${code(at.key)} is already set on line ${lines[0]}; one of the two values is lost.`,
        });
      });
    }
  },
};
