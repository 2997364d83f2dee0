import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { scratchFolder } from "../../src/source/scratch.ts";
import { git } from "../support/files.ts";
import { program } from "./contenders.ts";
import { widgets, widgetsSpec } from "./inputs.ts";
import { type Contender, inSequence, type Run, run } from "./measure.ts";

const inline = (file: string, text: string) => `M 644 inline ${file}\ndata ${Buffer.byteLength(text)}\n${text}\n`;
const commitOn = (branch: string) => `commit refs/heads/${branch}\ncommitter Test <test@example.com> 0 +0000\ndata 0\n`;

/** Azure's layout: fifty examples to a version, twenty versions to a service. */
function filler(n: number): string {
  const [service, version] = [Math.floor(n / 1000), 2000 + (Math.floor(n / 50) % 20)];
  const folder = `service${service}/resource-manager/Contoso.Service${service}/stable/${version}-01-01/examples`;
  const example = { parameters: { "api-version": `${version}-01-01`, name: `thing${n}` }, responses: { 200: {} } };
  return inline(`${folder}/Things_Get${n % 50}.json`, JSON.stringify(example, null, 2));
}

/** A server's repository, and a pull request that changes one of its files. */
function serve(files: number): { url: string; base: string; head: string } {
  const root = scratchFolder().path;
  git(root, "init", "--quiet", "--bare");
  for (const setting of ["allowFilter", "allowAnySHA1InWant"]) git(root, "config", `uploadpack.${setting}`, "true");
  const service = Object.entries(widgets("before")).map(([file, text]) => inline(file, text));
  const stream = [
    commitOn("main"),
    ...service,
    ...Array.from({ length: files - service.length }, (_, n) => filler(n)),
    `${commitOn("change")}from refs/heads/main\n`,
    inline(widgetsSpec, widgets("after")[widgetsSpec] ?? ""),
  ];
  execFileSync("git", ["fast-import", "--quiet"], { cwd: root, input: stream.join("") });
  return {
    url: pathToFileURL(root).href,
    base: git(root, "rev-parse", "main"),
    head: git(root, "rev-parse", "change"),
  };
}

/** From a GIT_TRACE file. A lazy fetch is one that git itself started. */
export function fetchesIn(traceFile: string): { all: number; lazy: number } {
  const trace = readFileSync(traceFile, "utf8");
  const count = (pattern: RegExp) => trace.match(pattern)?.length ?? 0;
  return { all: count(/built-in: git fetch /g), lazy: count(/run_command: .*\bfetch /g) };
}

function inNewFolder(work: (cwd: string) => Run): Run {
  const { path, remove } = scratchFolder();
  const result = work(path);
  remove();
  return result;
}

/** The time that the jobs spend in git, fetching and reading, and one checkout of the same pull request. */
export function jobsAndCheckout(files: number): { ours: Contender; peer: Contender } {
  const { url, base, head } = serve(files);
  const job = program("job");
  const jobs = (counted: (whole: Run) => Run, env = {}) =>
    inNewFolder((cwd) =>
      inSequence(
        ["analyze", "critic"].map((name) => counted(run({ cwd, env, argv: [...job, name, url, base, head] }))),
      ),
    );
  const checkout = [
    ["init", "--quiet"],
    ["-c", "maintenance.auto=false", "fetch", "--quiet", "--no-tags", "--depth=1", url, head],
    ["checkout", "--quiet", head],
  ];
  return {
    ours: {
      run: () => jobs((whole) => ({ ...whole, seconds: JSON.parse(whole.stdout).gitSeconds })),
      verify() {
        const trace = join(scratchFolder().path, "trace");
        const { stdout, seconds } = jobs((whole) => whole, { GIT_TRACE: trace });
        const { event } = JSON.parse(stdout);
        const { all, lazy } = fetchesIn(trace);
        if (event !== "REQUEST_CHANGES") throw new Error(`The review missed the fault: its event is ${event}.`);
        if (lazy > 0 || all === 0) throw new Error(`${lazy} of ${all} fetches were lazy.`);
        return `${all} fetches, none lazy; ${seconds.toFixed(2)} s with the reviewing`;
      },
    },
    peer: {
      run: () => inNewFolder((cwd) => inSequence(checkout.map((args) => run({ cwd, argv: ["git", ...args] })))),
      verify: () => `${files.toLocaleString("en")} files`,
      maxRepeats: 3,
    },
  };
}
