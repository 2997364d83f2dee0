import { Node } from "../../api/node.ts";
import { listOf } from "../../api/phrases.ts";
import { isList } from "../../source/json.ts";
import { projectRule } from "./project-rule.ts";
import { configExample } from "./sample.ts";

const options = 'options:\n  "@azure-tools/typespec-python":\n    flavor: azure\n';

export const configEmit = projectRule({
  id: "TSP-CONFIG-EMIT",
  title: "Configured emitters are listed in `emit`",
  statement:
    "Each emitter that has `options` in `tspconfig.yaml` is listed in `emit`, so that a plain `tsp compile` uses all that the file configures.",
  fix: "List them in `emit`, or remove their options. Leave it if the SDK pipelines name these emitters themselves.",
  severity: "suggestion",
  example: configExample(`emit: []\n${options}`, `emit: ["@azure-tools/typespec-python"]\n${options}`),
  judge({ config }, report, { files }) {
    if (!config || !files.includes(config.file)) return;
    const [at, configured] = [Node.root(config).get("emit"), Node.root(config).get("options")];
    const listed = at.children().map(({ text }) => text);
    const unlisted = configured.children().filter(({ key }) => !listed.includes(key));
    if (!isList(at.value) || unlisted.length === 0) return;
    report({ at, because: unlisted, message: `\`emit\` does not list ${listOf(unlisted.map(({ key }) => key))}.` });
  },
});
