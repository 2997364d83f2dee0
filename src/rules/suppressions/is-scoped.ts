import { namesRule } from "../../lintdiff/names.ts";
import type { Rule } from "../rule.ts";
import { checkingEach, described, type EntryCheck, suppressionRule } from "./entries.ts";
import { isEverywhere, unscopedGuid } from "./guid-is-scoped.ts";
import { readmeExample, soundEntry } from "./sample.ts";

/** They judge a file as a whole, so there is no place in it to name. */
const wholeFileRules = [
  "ApiHost",
  "APIVersionPattern",
  "OperationsAPIImplementation",
  "PreviewVersionOverOneYear",
  "SecurityDefinitionsStructure",
];

export const unscoped: EntryCheck = (suppression) => {
  if (suppression.form !== "readme" || unscopedGuid(suppression)) return undefined;
  const name = described(suppression);
  if (isEverywhere(suppression) && !namesRule(suppression.code, ...wholeFileRules))
    return { message: `The ${name} has no \`where\` that narrows it, so it also hides every later violation.` };
  return suppression.from.length === 0
    ? { message: `The ${name} has no \`from\`, so it applies to every file.`, lesser: true }
    : undefined;
};

const { where, ...unplaced } = soundEntry;

export const isScoped: Rule = {
  id: "RPC-SUPPRESS-SCOPE",
  title: "A suppression names its file and its place",
  statement:
    "A suppression in a readme has `from` and, unless its rule judges a whole file, `where`. Otherwise it hides violations that nobody has reviewed.",
  fix: "Add `from:` with the file's name, and `where:` with each JSON path that the linter reports.",
  severity: "blocking",
  lesser: "A suppression in a readme should name its file with `from`, so that it hides nothing in any other.",
  ...suppressionRule,
  example: readmeExample(unplaced, soundEntry),
  checkFiles: checkingEach(unscoped),
};
