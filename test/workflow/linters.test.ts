import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { projectRoot } from "../support/corpus.ts";
import { type Files, repositoryWith } from "../support/files.ts";
import { manifestFiles, workflowFiles } from "./support/files.ts";
import { LINTERS, lint } from "./support/linters.ts";
import { inOlderSyntax, PROJECT } from "./support/rewrite.ts";

const [workflows, manifests] = [workflowFiles(projectRoot), manifestFiles(projectRoot)];

/** Examples go where a user would put them, since zizmor tells a workflow by its folder. */
const placeOf = (file: string) =>
  file.startsWith("examples/") ? `.github/workflows/${file.replaceAll("/", "-")}` : file;

const rewritten: Files = Object.fromEntries(
  [...workflows, ...manifests].map((file) => [
    placeOf(file),
    inOlderSyntax(readFileSync(join(projectRoot, file), "utf8")),
  ]),
);

// `$/` is as firmly pinned as anything can be, but its rewritten form is a tag. A caller chooses its own pin.
const zizmorConfig = {
  rules: {
    // The caller passes the model key in, and a reusable workflow cannot know its environments.
    // test/workflow-files/privileges.test.ts checks which jobs get it.
    "secrets-outside-env": { ignore: ["review.yml"] },
    "unpinned-uses": {
      config: { policies: { [`${PROJECT}/*`]: "ref-pin", "OWNER/*": "ref-pin", "actions/*": "ref-pin" } },
    },
  },
};

const findings = (name: "actionlint" | "zizmor", args: readonly string[], files: Files) =>
  lint(name, args, repositoryWith({ ...files, "zizmor.yml": zizmorConfig }));

test.each(LINTERS)("%s finds nothing in the workflows, examples and action manifests", (name, args) => {
  expect(findings(name, args, rewritten)).toBe("");
});

test.each(LINTERS)("%s would find a comment pasted into a script", (name, args) => {
  const injected = `on: issue_comment
jobs:
  echo: { runs-on: ubuntu-latest, steps: [{ run: 'echo "\${{ github.event.comment.body }}"' }] }`;
  expect(findings(name, args, { ".github/workflows/injected.yml": injected })).toMatch(/untrusted|template-injection/);
});
