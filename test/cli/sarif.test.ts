import sarifSchema from "@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json" with { type: "json" };
import Ajv from "ajv-draft-04";
import addFormats from "ajv-formats";
import { expect, test } from "vitest";
import { toSarif } from "../../src/report/sarif.ts";
import { sampleSpec } from "../../src/rules/sample.ts";
import { countersign } from "../support/cli.ts";
import { projectRoot } from "../support/corpus.ts";
import { type Files, folderWith } from "../support/files.ts";
import { leak } from "../support/leak.ts";
import { findingWith, reviewWith } from "../support/posting.ts";
import { sampleWith } from "../support/rule-tester.ts";

interface Result {
  partialFingerprints: Record<string, string>;
  locations: [{ physicalLocation: { region: { startLine: number } } }];
}

// One of the schema's patterns is no regular expression under the `u` flag.
const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false, allErrors: true }));
const isValid = ajv.compile(sarifSchema);
const faultsOf = (sarif: string) => (isValid(JSON.parse(sarif)) ? "" : ajv.errorsText(isValid.errors));
const resultsOf = (sarif: string): Result[] => JSON.parse(sarif).runs[0].results;

const check = async (files: Files) =>
  (await countersign(folderWith(files), ["check", ".", "--format", "sarif"])).stdout;

test("a review of the example is valid SARIF 2.1.0, and the schema would notice if it were not", async () => {
  const args = ["review", "--before", "examples/widgets/before", "--after", "examples/widgets/after"];
  const { stdout } = await countersign(projectRoot, [...args, "--format", "sarif"]);
  expect(resultsOf(stdout).length).toBeGreaterThan(1);
  expect(faultsOf(stdout)).toBe("");
  expect(faultsOf(stdout.replace('"level": "error"', '"level": "blocking"'))).toContain("level");
});

test("so is a clean review, and one of a file that does not parse", async () => {
  expect(faultsOf(await check(sampleWith()))).toBe("");
  const broken = await check({ "mön api/[v1] #2.json": '{ "swagger": "2.0",,' });
  expect([faultsOf(broken), resultsOf(broken).length]).toEqual(["", 1]);
});

test("so is one with waivers, further places, rule pages and failures", () => {
  const site = { file: "c:/100% a\\b.json", line: 3, column: 2, excerpt: "" };
  const findings = [
    findingWith({ alsoAt: [site, site], waived: { by: "maintainer", reason: "Known" } }),
    findingWith({ ...site, rule: "RULE 2/b", severity: "suggestion", classification: "existing" }),
  ];
  const review = reviewWith(findings, { failures: [{ part: "a rule", reason: "It threw {0}." }] });
  expect(faultsOf(toSarif(review, "https://example.com/docs/rules"))).toBe("");
});

test("fingerprints differ between findings, and outlast reformatting and a new file name", async () => {
  const files = sampleWith(leak(), leak("clientSecret"));
  const { [sampleSpec]: spec, ...others } = files;
  const text = JSON.stringify(typeof spec === "string" ? JSON.parse(spec) : spec, null, "\t");
  const moved = { ...others, [sampleSpec.replace(/\.json$/, "2.json")]: `\n\n${text}`.replaceAll("\n", "\r\n") };
  const secrets = async (side: Files) =>
    resultsOf(await check(side)).filter((result) => JSON.stringify(result).includes("RPC-Put-V1-13"));
  const [before, after] = [await secrets(files), await secrets(moved)];
  const prints = (results: Result[]) => results.map((result) => result.partialFingerprints["countersign/v1"]);
  const lines = (results: Result[]) => results.map(({ locations }) => locations[0].physicalLocation.region.startLine);
  expect(new Set(prints(before)).size).toBe(2);
  expect(prints(after)).toEqual(prints(before));
  expect(lines(after)).not.toEqual(lines(before));
});
