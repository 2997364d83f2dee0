import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { describe, expect, onTestFinished, test } from "vitest";
import { catalogue } from "../../src/rules/catalogue.ts";
import { projectRoot } from "../support/corpus.ts";
import { modelServer } from "../support/model-server.ts";
import { proposed, reviewScript } from "../support/review-script.ts";
import { scriptedModels } from "../support/scripted-models.ts";
import type { Case } from "./case.ts";
import { brokenChecks } from "./checks.ts";
import { scoresOf } from "./score.ts";
import { suites } from "./suites/index.ts";
import { needsModel, type Result, type Trial, tryCase } from "./trial.ts";

const noModel = async () => undefined;
const lapses = ({ results, broken }: Trial) => [...results.filter(({ verdict }) => verdict !== "found"), ...broken];

/** What a faultless model would say. */
const answersTo = ({ faults, after }: Case) =>
  faults.filter(needsModel).map(({ rules: [rule = ""], file, at, guideline }) => {
    const text = after[file] ?? "";
    const ruleQuote = guideline ?? catalogue.find(({ id }) => id === rule)?.statement;
    const { line, quote } = proposed(rule, file, text, at);
    const lines = text.split("\n").slice(Number(line) - 1, Number(line) + 2);
    return proposed(rule, file, text, at, { ruleQuote, quote: lines.join("\n"), message: `Wrong: ${quote}` });
  });

describe.each(Object.entries(suites))("%s", (_, cases) => {
  test.each(cases)("$name: the rules find their part and no more", async (example) => {
    expect(lapses(await tryCase(example, noModel))).toEqual([]);
  });

  test.for(cases.filter(({ faults }) => faults.some(needsModel)))("$name: full marks can be had", async (example) => {
    const { models } = await scriptedModels(reviewScript({ findings: answersTo(example) }));
    const trial = await tryCase(example, async () => models);
    expect([lapses(trial), trial.results.length]).toEqual([[], example.faults.length]);
  });
});

test("scores keep the model apart from the rules", () => {
  const trial = (...verdicts: Result["verdict"][]) => ({
    results: verdicts.map((verdict, index) => ({ verdict, what: `${index}`, byModel: index > 0 })),
  });
  const steady = trial("found", "found", "false", "false");
  expect(
    scoresOf([
      [steady, steady],
      [trial("found", "found"), trial("missed", "missed")],
    ]),
  ).toEqual(["2", "100% (3/3)", "75% (3/4)", "43% (3/7)", "75% (3/4)", "50% (1/2)"]);
  expect(scoresOf([[trial()]])).toEqual(["1", ...Array(5).fill("n/a")]);
});

test("a doctored review breaks the checks", async () => {
  const example = suites["protocol-safety"]?.[0] as Case;
  const { review } = await tryCase(example, noModel);
  const findings = review.findings.map((each) => ({ ...each, line: 1, quote: "Words of no rule at all." }));
  expect(brokenChecks({ ...example, track: "fast" }, { ...review, findings })).toEqual([
    "it takes the right track",
    "each finding shows its line",
    "each finding quotes its rule",
  ]);
});

test("the command scores a model that is right every other time, and fails when it is down", async () => {
  const findings = answersTo(suites["source-code"]?.[0] as Case);
  let asked = 0;
  const server = await modelServer(
    reviewScript({
      findings: ({ material }) => ({
        json: { findings: material.includes("- size") && asked++ === 0 ? findings : [] },
      }),
    }),
  );
  onTestFinished(server.close);
  const args = ["--import", "tsx", "test/eval/main.ts", "source-code", "--model", "openai:one", "--repeats", "2"];
  const run = () =>
    promisify(execFile)(process.execPath, args, { cwd: projectRoot, env: { ...process.env, ...server.env } });
  const { stdout } = await run();
  expect(stdout).toContain("| source-code | 6 | n/a | n/a | 100% (1/1) | 17% (1/6) | 83% (5/6) |");
  expect(stdout).toContain("the last page is lost: missed: CODE-CORRECTNESS at pages.py:3");
  server.script = () => ({ status: 401 });
  await expect(run()).rejects.toMatchObject({ code: 1, stdout: expect.stringContaining("The key was refused") });
});
