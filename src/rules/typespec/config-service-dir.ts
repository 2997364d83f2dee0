import { Node } from "../../api/node.ts";
import { code } from "../../api/phrases.ts";
import { projectRule } from "./project-rule.ts";
import { configExample } from "./sample.ts";

const squeezed = (text: string) => text.toLowerCase().replace(/[^a-z0-9]/g, "");
const config = (folder: string) => `options:\n  "@azure-tools/typespec-go":\n    service-dir: sdk/${folder}\n`;

export const configServiceDir = projectRule({
  id: "TSP-CONFIG-SERVICE-DIR",
  title: "`service-dir` is this service's",
  statement:
    "An emitter's `service-dir` is named for the project's folder, its namespace or its default `service-dir`. One copied from another service makes the SDK pipeline write over that service's code.",
  fix: "Point it at this service's folder in the SDK repository.",
  severity: "blocking",
  heuristic: true,
  example: configExample(config("machinelearning"), config("widgets")),
  judge({ config: document, folder, service }, report, { files }) {
    if (!document || !files.includes(document.file)) return;
    const root = Node.root(document);
    const fallback = root.at("parameters", "service-dir", "default");
    const wordsOf = (path = "") =>
      path
        .split(/[/.]/)
        .map(squeezed)
        .filter(
          (word) =>
            word.length > 2 && !/^(sdk|specification|resourcemanager|dataplane|microsoft|azure|management)$/.test(word),
        );
    const own = [folder, service?.namespace, fallback.text].flatMap((path) => wordsOf(path));
    for (const emitter of root.get("options").children()) {
      const at = emitter.get("service-dir");
      const words = at.text?.includes("{") ? [] : wordsOf(at.text);
      if (words.length === 0 || words.some((word) => own.some((name) => name.includes(word) || word.includes(name))))
        continue;
      report({ at, because: fallback, message: `${code(at.text ?? "")} is not named for this service.` });
    }
  },
});
