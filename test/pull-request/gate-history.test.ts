import { expect, test } from "vitest";
import type { Files } from "../support/files.ts";
import { adder, fixPull, trueFix } from "../support/fix-pull.ts";
import { command } from "../support/pipeline.ts";
import { labelsOn, type Scene, summaryOn } from "../support/scene.ts";

async function summaryOf(scene: Scene, files: Files): Promise<string> {
  const pull = scene.repository.openPull({ files, title: "Tidy the sum" });
  await command({ ...scene, pull });
  return `${labelsOn(pull)}\n${summaryOn(pull)}`;
}

test("taking back a merged bug fix is a REVERT with its link, and that fix's test joins the run", async () => {
  const scene = await fixPull(trueFix, { title: "Add up", labels: ["bug"] });
  scene.pull.merge();
  const summary = await summaryOf(scene, { "add.js": adder("a * b") });
  expect(summary).toMatch(/\*\*REVERT\*\* in `add.js`: \[`#1`\]\(\S+\/pull\/1\) `Add up`\n {2}- `return a \+ b;`/);
  expect(summary).toMatch(/gate-failed.*broken by the fix \| `add.test.js: adds` \(from an earlier fix\)/s);
});

test("a fix that was pushed directly is found behind a rename, and a feature is no fix", async () => {
  const scene = await fixPull({});
  const { repository } = scene;
  const feature = `${adder("a + b")}exports.zero = () => 0;\n`;
  const sha = repository.commit({ "add.js": adder("a + b") }, { message: "Fix the sum" });
  repository.commit({ "add.js": feature }, { message: "Add zero" });
  repository.commit({ "add.js": null, "sum.js": feature }, { message: "Rename" });
  const summary = await summaryOf(scene, { "sum.js": adder("a + b") });
  expect(summary).toMatch(
    new RegExp(`Earlier bug fixes \\(1\\).*\\*\\*OVERLAP\\*\\* in \`sum.js\`.*/commit/${sha}`, "s"),
  );
});

test("history that cannot be read is said, and costs nothing else", async () => {
  const scene = await fixPull(trueFix);
  const asksForHistory = ({ body }: { body: unknown }) => JSON.stringify(body ?? "").includes("history(");
  scene.github.inject(asksForHistory, { status: 401, body: { message: "Bad credentials" } });
  await command(scene);
  expect(summaryOn(scene.pull)).toMatch(/Gate PASSED.*Earlier bug fixes were not looked for: Bad credentials/s);
});
