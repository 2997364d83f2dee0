import { isDeepStrictEqual } from "node:util";
import { digestAt } from "../../api/fact.ts";
import type { Node } from "../../api/node.ts";
import { code } from "../../api/phrases.ts";
import type { Rule } from "../rule.ts";
import { sampleVersion } from "../sample.ts";

/** Without its wording, and with references by name alone, as they read from any file. */
const essenceOf = ({ value }: Node): unknown =>
  JSON.parse(
    JSON.stringify(value, (key, member: unknown) => {
      if (typeof member !== "string") return member;
      return key === "description" || key === "title" ? undefined : key === "$ref" ? member.split("#").at(-1) : member;
    }),
  );

const otherFile = (name: string) => ({
  swagger: "2.0",
  info: { title: "Widgets", version: "2026-01-01" },
  paths: {},
  definitions: { [name]: { type: "integer" } },
});

export const modelNameUnique: Rule = {
  id: "MODEL-NAME-UNIQUE",
  title: "One model name means one model",
  statement:
    "Models in the files of one API version that share a name are the same, and no two names differ only in letter case, since an SDK has room for only one of them.",
  fix: "Rename one, or define it once and refer to it.",
  severity: "blocking",
  category: "naming",
  perspective: "sdk",
  profile: "arm",
  lintDiff: ["UniqueModelName"],
  example: [{ file: `${sampleVersion}/workshops.json`, bad: otherFile("Color"), good: otherFile("PaintCode") }],
  check(api, report) {
    const first = new Map<string, Node>();
    const others = api.otherSpecs;
    for (const { node } of [...others, ...api.specs].flatMap(({ definitions }) => definitions)) {
      if (node.ref !== undefined) continue;
      const earlier = first.get(node.key.toLowerCase());
      if (!earlier) first.set(node.key.toLowerCase(), node);
      else if (earlier.key !== node.key || !isDeepStrictEqual(essenceOf(earlier), essenceOf(node))) {
        report({
          at: node,
          because: [digestAt(earlier), digestAt(node)],
          element: `model ${node.key.toLowerCase()}`,
          message: `${code(earlier.document.file.split("/").at(-1) ?? "")} has a different model called ${code(earlier.key)}.`,
        });
      }
    }
  },
};
