import { expect, test } from "vitest";
import { commit, type Files, git, repositoryWith } from "../../test/support/files.ts";
import { afterPosting, links, writesOf } from "../../test/support/posting.ts";
import type { Review } from "../contract/review.ts";
import type { Session } from "../contract/session.ts";
import { secretInResponse } from "../rules/security/secret-in-response.ts";
import { Git } from "../source/git.ts";
import { planPosting } from "./plan.ts";
import { runReview } from "./review.ts";

const file = "mön api/users.json";
const password = { type: "string" };

function spec(properties: object) {
  const content = { "application/json": { schema: { $ref: "#/components/schemas/User" } } };
  return {
    openapi: "3.0.3",
    info: { title: "Users", version: "1" },
    paths: { "/user": { get: { operationId: "getUser", responses: { 200: { description: "The user.", content } } } } },
    components: { schemas: { User: { type: "object", properties: { name: { type: "string" }, ...properties } } } },
  };
}

/** A pull request that returns a password, after its first review. */
async function reviewedOnce() {
  const root = repositoryWith({ [file]: spec({}) });
  const [repository, base] = [new Git(root), git(root, "rev-parse", "HEAD")];
  let host: ReturnType<typeof afterPosting> = { threads: [], pastReviews: [], labels: [] };
  async function push(files: Files, alter = (review: Review) => review, apply?: string[]) {
    const session: Session = {
      schemaVersion: 1,
      command: "review",
      head: { kind: "commit", sha: commit(root, files) },
      base: { kind: "commit", sha: base },
      pullRequest: { repository: "acme/widgets", number: 1, labels: host.labels, draft: false, conflicting: false },
      options: {},
      config: {},
    };
    const review = alter((await runReview(session, { git: repository, rules: [secretInResponse] })).review);
    const plan = await planPosting({
      ...host,
      session,
      review,
      state: { schemaVersion: 1 },
      git: repository,
      options: { links, apply },
    });
    host = afterPosting(plan, host);
    return plan;
  }
  return { first: await push({ [file]: spec({ password }) }), push };
}

test("a finding is raised once, thanked for when fixed, and raised again when it comes back", async () => {
  const { first, push } = await reviewedOnce();
  const line =
    JSON.stringify(spec({ password }), null, 2)
      .split("\n")
      .findIndex((text) => text.includes('"password"')) + 1;
  expect(first.review).toMatchObject({ event: "REQUEST_CHANGES", comments: [{ file, line }] });
  expect(first.summary).not.toMatch(/```(?!mermaid|\n\n<\/details>)/);
  expect(writesOf(await push({}))).toEqual([]);
  expect(writesOf(await push({ [file]: spec({ age: { type: "integer" }, password }) }))).toEqual([]);
  expect(await push({ [file]: spec({ age: { type: "integer" } }) })).toMatchObject({
    resolve: [{ thread: "N0" }],
    dismiss: [{}],
  });
  expect((await push({ [file]: spec({ password }) })).review).toMatchObject({
    event: "REQUEST_CHANGES",
    comments: [{}],
  });
});

test.each<[string, Files]>([
  ["the property stays and becomes write-only", { [file]: spec({ password: { ...password, writeOnly: true } }) }],
  ["the change is reverted", { [file]: spec({}) }],
  ["the file is renamed and fixed at once", { [file]: null, "users.json": spec({ age: password }) }],
])("the thread is resolved when %s", async (_, files) => {
  const { push } = await reviewedOnce();
  expect(await push(files)).toMatchObject({ fixes: [{ scenario: "THANK-AND-RESOLVE" }], resolve: [{}], proposed: [] });
});

test("the thread stays open when the file stops parsing", async () => {
  const { push } = await reviewedOnce();
  expect(await push({ [file]: '{ "openapi": "3.0.3", ' })).toMatchObject({ fixes: [], resolve: [] });
});

test("when a rule falls silent though its proof holds, the thread waits for a maintainer", async () => {
  const { push } = await reviewedOnce();
  const silenced = (review: Review): Review => ({ ...review, findings: [], outcome: "clean" });
  const plan = await push({}, silenced);
  expect(plan).toMatchObject({ fixes: [], resolve: [], replies: [], proposed: [{ thread: "N0" }] });
  const ids = plan.proposed.map(({ id }) => id);
  expect(await push({}, silenced, ids)).toMatchObject({ resolve: [{ thread: "N0" }], proposed: [] });
});
