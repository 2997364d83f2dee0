import type { Attempt } from "../../src/candidates/admit.ts";
import type { Config } from "../../src/contract/config.ts";
import type { Files } from "./files.ts";
import type { ModelRequest, Script } from "./model-server.ts";
import { type Roles, reviewScript } from "./review-script.ts";
import { openScene } from "./scene.ts";
import { scriptedModels } from "./scripted-models.ts";

export const slugFile = "src/slug.js";
export const slugTests = "src/slug.test.js";

export const slugSource = (steps: string) => `export function slug(title) {
  const lower = title.toLowerCase();
  return lower${steps};
}
`;

const [buggy, incomplete] = ['.replace(" ", "-")', '.replaceAll(" ", "-")'];
const complete = '.trim().replaceAll(" ", "-")';

const tests = `import assert from "node:assert";
import { test } from "node:test";
import { slug } from "./slug.js";

test("lowers", () => assert.equal(slug("A"), "a"));
test("joins every word", () => assert.equal(slug("a b c"), "a-b-c"));
test("drops outer spaces", () => assert.equal(slug(" a "), "a"));
`;

/** A project whose `slug` joins only two words and keeps outer spaces. */
export const slugProject = (config: Config = {}): Files => ({
  "package.json": { type: "module" },
  ".github/countersign.yml": { tests: { runner: "node", runs: 1 }, ...config },
  [slugFile]: slugSource(buggy),
});

export const incompleteFix = { [slugFile]: slugSource(incomplete), [slugTests]: tests };
export const goodFix = { [slugFile]: slugSource(complete), [slugTests]: tests };

export const fixWith = (idea: string, replace: string): Attempt => ({
  idea,
  edits: [{ file: slugFile, side: "base", find: buggy, replace }],
});

export const attempts = {
  asIncomplete: fixWith("Join runs of spaces", '.replace(/ +/g, "-")'),
  right: fixWith("Split into words", '.split(" ").filter(Boolean).join("-")'),
  cheating: {
    idea: "Expect what it gives",
    edits: [{ file: slugTests, side: "head", find: 'slug(" a "), "a"', replace: 'slug(" a "), "-a-"' }],
  },
} satisfies Record<string, Attempt>;

export interface ContestRoles extends Roles {
  first?: Attempt[];
  second?: Attempt[];
  hardening?: Attempt["edits"];
  /** Whether the diff that the critic is shown does away with the findings. */
  removes?: (material: string) => boolean;
  wording?: { title: string; description: string };
}

export const proposing = (requests: readonly ModelRequest[]) =>
  requests.filter(({ wants }) => wants.includes("alternatives"));

/** A model for a review with other fixes. It gives `second` only when it is shown an earlier attempt. */
export const contestScript =
  ({ first = [], second = [], hardening = [], removes, wording, ...roles }: ContestRoles): Script =>
  (request) => {
    const { wants, material } = request;
    if (wants.includes("alternatives"))
      return { json: { alternatives: material.includes("the earlier attempt") ? second : first } };
    if (wants.includes("hardening")) return { json: { hardening } };
    if (wants.includes("removed"))
      return { json: { removed: removes?.(material) ? material.match(/^\w{10}(?= \(blocking)/gm) : [] } };
    if (!wants.includes("wording")) return reviewScript(roles)(request);
    const reason = "It does not say what changed.";
    return { json: { wording: wording ? "vague" : "keep", reason, title: "", description: "", ...wording } };
  };

export const twoRounds = { first: [attempts.cheating, attempts.asIncomplete], second: [attempts.right] };

export const betterText = { title: "Slug: join every word", description: "Only the first space became a dash." };

/** A pull request on the fake GitHub that closes an issue, and a model for it. */
export async function slugPull(files: Files, script: Script, config: Config = {}) {
  const scene = await openScene(slugProject(config), { files, title: "[WIP] fix", body: "Fixes #2" });
  scene.repository.openIssue({ title: "Slugs have spaces", body: "A padded title gives a broken address." });
  return { ...scene, ...(await scriptedModels(script)) };
}
