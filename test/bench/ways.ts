import { join } from "node:path";
import { groupBy } from "../../src/contract/maps.ts";
import { scratchFolder } from "../../src/source/scratch.ts";
import { FakeGitHub } from "../fake-github/github.ts";
import { corpus } from "../support/corpus.ts";
import { filesIn } from "../support/scene.ts";
import { composite, type Timed, workflow } from "./actions.ts";
import { cli } from "./contenders.ts";
import { repositoryOf } from "./inputs.ts";
import { mediansOf, runAwaited } from "./measure.ts";
import { cost, row } from "./tables.ts";

const [small, large] = ["arm-radius-add-secrets", "arm-compute-remove-property"];

/** Each way in, `repeats` times, on a change of the corpus's history that edits one spec. */
async function timeWays(github: FakeGitHub, name: string, repeats: number): Promise<Timed[]> {
  const [before, after] = [join(corpus, "history", name, "base"), join(corpus, "history", name, "head")];
  const [base, head] = [filesIn(before), filesIn(after)];
  const spec = Object.keys(head).find((file) => head[file] !== base[file]) ?? "";
  const repository = github.createRepository({ name: `acme/${name}`, files: base });
  const env = { ...github.env(), GH_TOKEN: github.personalToken("maintainer") };
  const [cwd, saved] = [repositoryOf(base, head), scratchFolder().path];
  const folders = ["review", "--before", before, "--after", after];
  const commits = ["review", "--base", "main", "--head", "change"];
  const timed: Timed[] = [];
  for (let round = 0; round < repeats; round++) {
    const pull = repository.openPull({ files: head });
    const commands: [way: string, args: string[], printed: string][] = [
      ["`review` of folders, as Markdown", [...folders, "--format", "markdown"], "Blocking"],
      ["`review` of commits, as SARIF, saved", [...commits, "--format", "sarif", "--out", saved], '"ruleId"'],
      ["`review` of a pull request", ["review", `${repository.fullName}#${pull.number}`], spec],
      ["`critic`", ["critic", saved], "finding=pass"],
      ["`diff`", ["diff", join(before, spec), join(after, spec)], " was "],
      ["`graph`", ["graph", spec], "-->"],
    ];
    for (const [way, args, printed] of commands) {
      const run = await runAwaited({ cwd, env, argv: [process.execPath, cli, ...args], statuses: [0, 1] });
      if (!run.stdout.includes(printed)) throw new Error(`${way} of ${name} did not print ${printed}.`);
      timed.push({ way, ...run });
    }
    timed.push(await composite(github, pull), ...(await workflow(github, pull)));
  }
  return timed;
}

export async function waysRows(repeats: number): Promise<string> {
  const github = await FakeGitHub.start();
  try {
    const cells: { way: string; cell: string }[] = [];
    for (const name of [small, large])
      for (const [way, runs] of groupBy(await timeWays(github, name, repeats), ({ way }) => way))
        cells.push({ way, cell: cost(mediansOf(runs)) });
    return [...groupBy(cells, ({ way }) => way)]
      .map(([way, own]) => row(way, ...own.map(({ cell }) => cell)))
      .join("\n");
  } finally {
    await github.close();
  }
}
