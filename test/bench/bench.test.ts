import { execFileSync, spawnSync } from "node:child_process";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { projectRoot } from "../support/corpus.ts";
import { folderWith, git, repositoryWith } from "../support/files.ts";
import { fetchesIn, jobsAndCheckout } from "./large-repository.ts";
import { type Contender, interleave, run } from "./measure.ts";
import { raceRow } from "./tables.ts";

const hasGnuTime = spawnSync("time", ["--quiet", "-f", "%M", "true"]).status === 0;

test("contenders take turns, a slow one only as often as it allows, and each gets its medians", () => {
  const order: string[] = [];
  const contender = (name: string, times: number[]): Contender => ({
    run() {
      order.push(name);
      return { seconds: times.shift() ?? 0, megabytes: 1, stdout: name };
    },
    verify: ({ stdout }) => stdout,
  });
  const results = interleave(contender("a", [9, 1, 2]), { ...contender("b", [4, 6]), maxRepeats: 2 }, 3);
  expect(order.join("")).toBe("ababa");
  expect(results).toMatchObject([
    { seconds: 2, work: "a" },
    { seconds: 5, work: "b" },
  ]);
});

test.each([
  [2.5, 99, "2.5× | 2.5×, in less memory | yes"],
  [2.49, 99, "2.4× | 2.5×, in less memory | **no**"],
  [3, 101, "3.0× | 2.5×, in less memory | **no**"],
])("being %d times faster in %d%% of the memory reads %s", (seconds, megabytes, cells) => {
  const race = { work: "", peer: "", target: 2.5, inLessMemory: true } as const;
  expect(raceRow(race, { seconds: 1, megabytes, work: "" }, { seconds, megabytes: 100, work: "" })).toContain(cells);
});

test("the count of fetches sees a lazy one", () => {
  const server = repositoryWith({ "a.txt": "A" });
  git(server, "config", "uploadpack.allowFilter", "true");
  const [cwd, trace] = [folderWith(), join(folderWith(), "trace")];
  git(cwd, "clone", "--quiet", "--bare", "--filter=blob:none", pathToFileURL(server).href, ".");
  execFileSync("git", ["show", "HEAD:a.txt"], { cwd, env: { PATH: process.env.PATH, GIT_TRACE: trace } });
  expect(fetchesIn(trace)).toEqual({ all: 1, lazy: 1 });
});

test.skipIf(!hasGnuTime)("the jobs find the fault in a generated repository without a lazy fetch", () => {
  const { ours, peer } = jobsAndCheckout(500);
  expect(interleave(ours, peer, 1).map(({ work }) => work)).toEqual([expect.stringMatching(/none lazy/), "500 files"]);
});

test.skipIf(!hasGnuTime)("a crash is not taken for a quick run that found something", () => {
  const argv = [process.execPath, "--eval", "throw new Error('Broken')"];
  expect(() => run({ cwd: projectRoot, argv, statuses: [0, 1] })).toThrow("Broken");
});

test("without the corpus, a row that needs it says so and fails", () => {
  const env = { PATH: process.env.PATH, COUNTERSIGN_CORPUS: join(folderWith(), "absent") };
  const args = ["--import", "tsx", "test/bench/main.ts", "small"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: projectRoot, env, encoding: "utf8" });
  expect([status, stdout, stderr]).toEqual([
    1,
    expect.stringContaining("| small | not measured |"),
    expect.stringContaining("needs the corpus"),
  ]);
});
