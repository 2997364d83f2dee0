import { isTemplate } from "../../api/arm-path.ts";
import { code } from "../../api/phrases.ts";
import { wordsOf } from "../../api/secret-names.ts";
import type { Rule } from "../rule.ts";
import { commonType, definition, gear, model } from "../sample.ts";

/** Enough of a word to know it again in the singular. */
const stemOf = (word: string) => word.replace(/(ies|es|s|y)$/, "").slice(0, 5);

function shareWord(name: string, type: string): boolean {
  const mentions = (text: string, other: string) =>
    wordsOf(other).some((word) => word.length > 2 && text.toLowerCase().includes(stemOf(word)));
  return mentions(name, type) || mentions(type, name);
}

const returning = (name: string) => ({
  at: gear("get", "responses", "200", "schema"),
  bad: model(name),
  good: model("Gear"),
});

export const modelNamedForType: Rule = {
  id: "MODEL-NAMED-FOR-TYPE",
  title: "A resource's model is named for its type",
  statement:
    "The model of a resource that can be created is named for its type, as `Widget` is for `widgets`, so that people find it in an SDK.",
  fix: "Name the model for the singular of the type.",
  severity: "warning",
  category: "naming",
  perspective: "sdk",
  profile: "arm",
  heuristic: true,
  example: [{ at: definition("Cog"), bad: { allOf: [commonType("ProxyResource")] } }, returning("Cog")],
  check(api, report) {
    // A model may also serve a second type, as a site's serves its slots.
    const wellNamed = new Set(
      api.resources
        .filter(({ model: schema, segments }) => shareWord(schema?.name ?? "", segments.at(-2) ?? ""))
        .map((one) => one.model?.name),
    );
    for (const { model: schema, segments, put } of api.resources) {
      const [name, type] = [schema?.name, segments.at(-2)];
      // A singleton's model is often named for the instance.
      if (!schema || !name || !type || !put || !isTemplate(segments.at(-1) ?? "")) continue;
      if (wellNamed.has(name)) continue;
      report({
        at: schema.definition,
        because: put.node,
        message: `${code(name)} is the model of ${code(type)}, but has no word in common with it.`,
      });
    }
  },
};
