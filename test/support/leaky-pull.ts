import { join } from "node:path";
import { dump } from "js-yaml";
import type { Config } from "../../src/contract/config.ts";
import { catalogue } from "../../src/rules/catalogue.ts";
import { sampleSpec } from "../../src/rules/sample.ts";
import type { FakePull } from "../fake-github/index.ts";
import { projectRoot } from "./corpus.ts";
import type { Files } from "./files.ts";
import { filesIn, openScene, type SceneOptions } from "./scene.ts";

const sample = filesIn(join(projectRoot, "examples/widgets/before"));

/** The sample's spec, whose widgets return these strings. Each that is named like a secret is one Blocking finding. */
export function specWith(...names: string[]): string {
  const spec = JSON.parse(sample[sampleSpec] ?? "");
  const strings = names.map((name) => [name, { type: "string", description: `The widget's ${name}.` }]);
  const model = spec.definitions.WidgetProperties;
  model.properties = { ...Object.fromEntries(strings), ...model.properties };
  return `${JSON.stringify(spec, null, 2)}\n`;
}

export const changeTo = (...names: string[]) => ({ [sampleSpec]: specWith(...names) });

/** One rule is enough to test posting, and keeps these tests apart from the catalogue. */
const otherRules = Object.fromEntries(catalogue.flatMap(({ id }) => (id === "RPC-Put-V1-13" ? [] : [[id, "off"]])));

export const configFile = (config: Config = {}) => ({
  ".github/countersign.yml": dump({ ...config, rules: { ...otherRules, ...config.rules } }),
});

export type LeakyOptions = Partial<SceneOptions> & { config?: Config; before?: Files };

/** By default, a pull request that makes the sample service return a password. */
export const leakyPull = ({ config, before, ...options }: LeakyOptions = {}) =>
  openScene({ ...sample, ...before, ...configFile(config) }, { files: changeTo("password"), ...options });

/** Each thread as `password: open`, with its replies counted. The name is that of the line it stood on at first. */
export const threadsOn = (pull: FakePull) =>
  pull.threads.map((thread) => {
    const { originalCommit, originalLine = 0, path, comments, isResolved } = thread;
    const line = pull.repository.git.text("show", `${originalCommit}:${path}`).split("\n")[originalLine - 1];
    const replies = comments.length > 1 ? `, ${comments.length - 1} replied` : "";
    return `${/\w+/.exec(line ?? "file")?.[0]}: ${isResolved ? "resolved" : "open"}${replies}`;
  });

export const firstId = ({ threads }: FakePull) => /id `(\w+)`/.exec(threads[0]?.comments[0]?.body ?? "")?.[1] ?? "";

export function lineOf({ repository, head }: FakePull, name: string): number {
  const lines = repository.git.text("show", `${head}:${sampleSpec}`).split("\n");
  return lines.findIndex((text) => text.includes(`"${name}"`)) + 1;
}
