import { Node } from "../../api/node.ts";
import { code } from "../../api/phrases.ts";
import { projectRule } from "./project-rule.ts";
import { configExample } from "./sample.ts";
import { isArm } from "./sources.ts";

const ruleset = (plane: string) => `@azure-tools/typespec-azure-rulesets/${plane}`;
const config = (plane: string) => `linter:\n  extends:\n    - "${ruleset(plane)}"\n`;

export const linterRuleset = projectRule({
  id: "TSP-LINTER-RULESET",
  title: "The linter extends the right ruleset",
  statement:
    "`tspconfig.yaml` extends Azure's linter ruleset for the project's plane: `resource-manager` or `data-plane`.",
  fix: "Add the ruleset to `linter.extends`.",
  severity: "blocking",
  example: configExample(config("data-plane"), config("resource-manager")),
  judge(project, report, { files }) {
    const root = project.config && files.includes(project.config.file) ? Node.root(project.config) : undefined;
    // A config that extends another may inherit the ruleset.
    if (!root?.exists || root.has("extends") || !project.main) return;
    const [at, wanted] = [root.at("linter", "extends"), ruleset(isArm(project) ? "resource-manager" : "data-plane")];
    if (at.children().some(({ text }) => text === wanted)) return;
    report({
      at,
      because: root.get("extends"),
      element: "linter",
      message: `The linter does not extend ${code(wanted)}.`,
    });
  },
});
