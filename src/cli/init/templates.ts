import { dump } from "js-yaml";
import caller from "../../../examples/workflows/countersign.yml" with { type: "text" };
import check from "../../../examples/workflows/countersign-check.yml" with { type: "text" };
import reruns from "../../../examples/workflows/countersign-reruns.yml" with { type: "text" };
import { configPath } from "../../stages/config.ts";
import type { Survey } from "./survey.ts";

/** The copy of Countersign that the workflows call. */
export interface Source {
  repository: string;
  ref: string;
}

export interface Template {
  file: string;
  purpose: string;
  text: string;
}

const workflows = [
  ["countersign.yml", "/review comments and manual runs", caller],
  ["countersign-reruns.yml", "the hourly rerun scanner", reruns],
  ["countersign-check.yml", "a check on every pull request and merge group", check],
] as const;

export function templatesFor(source: Source, survey: Survey): Template[] {
  return [
    ...workflows.map(([name, purpose, example]) => ({
      file: `.github/workflows/${name}`,
      purpose,
      text: example
        .replace(/^# Save as .*\n/, `# Countersign: ${purpose}.\n`)
        .replace(/OWNER\/countersign(\S*)@\S+/g, (_, path) => `${source.repository}${path}@${source.ref}`),
    })),
    { file: configPath, purpose: "settings", text: configFor(source, survey) },
  ];
}

const flow = (value: object) => dump(value, { flowLevel: 1, lineWidth: -1 }).trim();

function configFor({ repository, ref }: Source, { specFolders, suites }: Survey): string {
  const tests = suites.length > 1 ? suites : suites[0];
  // Left as a comment: a list of today's folders would silently leave out tomorrow's specs.
  const include = flow({ specs: { include: specFolders.length > 0 ? specFolders : ["api"] } });
  return `# yaml-language-server: $schema=https://raw.githubusercontent.com/${repository}/${ref}/schemas/config.schema.json
# Read from the default branch, never from a pull request. Every key is optional.

# With \`approval\`, comments wait for a maintainer's \`/review apply\`.
posting: auto

# Specs are recognised by their content, in any folder. To look only in some:
# ${include}

# How to run the tests, for the proof that a fix's tests fail without it.
${tests ? dump({ tests }, { lineWidth: -1 }).trim() : `# ${flow({ tests: { run: "make test", report: "junit.xml" } })}`}
`;
}
