// The files in v1/ stand for what users already have in repositories, artifacts and comments.
// Never regenerate or edit them: if a test here fails, the code must learn to read them again.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import { Draft } from "../../src/contract/draft.ts";
import { readFindingMarker } from "../../src/contract/finding-marker.ts";
import { sha256 } from "../../src/contract/identity.ts";
import { reviewStateMarker } from "../../src/contract/marker.ts";
import { Review } from "../../src/contract/review.ts";
import { Session } from "../../src/contract/session.ts";
import { readState } from "../../src/contract/state-marker.ts";
import { suitesOf } from "../../src/gate/suites.ts";
import { parseConfig } from "../../src/stages/config.ts";
import { readSaved } from "../../src/stages/saved.ts";
import { reviewJson } from "../support/cli.ts";
import { folderWith, git } from "../support/files.ts";
import { filesIn } from "../support/scene.ts";

const folder = join(import.meta.dirname, "v1");
const savedReview = join(folder, "review");
const sample = (name: string) => readFileSync(join(folder, name), "utf8");
const jsonAfter = (label: string, body: string) => JSON.parse(body.slice(body.indexOf(label) + label.length, -5));

test("the samples are as they were frozen", () => {
  expect(sha256(JSON.stringify(Object.entries(filesIn(folder)).sort()))).toBe(
    "cacd3f0c5b38939d4ac353b0ca8f600b1aec0168b0a0d82244e6ea08e806e5c5",
  );
});

test("a config with every key is read whole", async () => {
  const config = await parseConfig(sample("countersign.yml"), "countersign.yml");
  expect(config).toEqual(load(sample("countersign.yml")));
  expect(suitesOf(config)).toHaveLength(2);
});

test.each([
  ["session", Session],
  ["draft", Draft],
  ["review", Review],
] as const)("a saved %s is read whole", async (name, schema) => {
  expect(await readSaved(savedReview, name, schema)).toEqual(JSON.parse(sample(`review/${name}.json`)));
});

test("a saved review passes the critic again, and a new review gives its findings the same ids", async () => {
  const root = folderWith();
  git(root, "init", "--quiet", "--bare", "--object-format=sha1");
  execFileSync("git", ["fast-import", "--quiet"], { cwd: root, input: sample("commits.fast-import") });
  const { findings }: Review = JSON.parse(sample("review/review.json"));
  expect(await reviewJson(root, ["critic", savedReview])).toMatchObject({ status: 1, findings, dropped: [] });
  const fresh = await reviewJson(root, ["review", "--head", "topic"]);
  expect(fresh.findings.map(({ id }) => id)).toEqual(expect.arrayContaining(["f17b601ebe", "e9bfae020e"]));
});

test("a summary comment's markers are read whole", () => {
  const body = sample("summary-comment.txt");
  expect(readState({ ours: true, body })).toEqual(jsonAfter("countersign-state: ", body));
  expect(reviewStateMarker.read(body)).toEqual({ "critic-mode": "subagent", iteration: "1", pr: "acme/widgets#1" });
});

test("a finding comment's marker is read whole, with every claim", () => {
  const body = sample("finding-comment.txt");
  const [{ id, file, claims }] = jsonAfter("| findings: ", body);
  expect(readFindingMarker({ ours: true, body })).toEqual({
    rule: "RPC-Put-V1-13",
    severity: "blocking",
    findings: [{ id, file, claims: claims.map((claim: object) => ({ side: "head", file, ...claim })) }],
    replaces: [],
  });
});
