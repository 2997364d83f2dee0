import { expect, test } from "vitest";
import { FakeGitHub } from "../index.ts";
import { EVERY_SCOPE } from "../tester.ts";
import { checkedResponse } from "./check.ts";
import { findOperation } from "./description.ts";

const REPO = "/repos/acme/widgets";
const onPull = (fields: string) => ({
  query: `{ repository(owner: "acme", name: "widgets") { pullRequest(number: 1) { ${fields} } } }`,
});
const fileComment = { path: "a", body: "b", subject_type: "file" };

test.each([
  ["GitHub has no such route", `${REPO}/pull/1`, undefined],
  ["query parameter perPage is not in the description", `${REPO}/pulls?perPage=5`, undefined],
  ["state must be equal to one of the allowed values", `${REPO}/pulls?state=merged`, undefined],
  ["body must have required property 'body'", `${REPO}/issues/1/comments`, {}],
  ["body/comments/0/subject_type is not in the description", `${REPO}/pulls/1/reviews`, { comments: [fileComment] }],
  ["does not model repos/list-tags", `${REPO}/tags`, undefined],
  ["does not model the query parameter milestone", `${REPO}/issues?milestone=1`, undefined],
  ['Cannot query field "headSha"', "/graphql", onPull("headSha")],
  ["does not model the field PullRequest.locked", "/graphql", onPull("locked")],
  ["`first` or `last`", "/graphql", onPull("reviewThreads { nodes { id } }")],
  ["exceeds the limit of 100", "/graphql", onPull("reviewThreads(first: 101) { nodes { id } }")],
])("the test fails with: %s", async (problem, path, body) => {
  const github = await FakeGitHub.start();
  const repository = github.createRepository();
  repository.openPull({ files: { a: "a\n" } });
  const headers = { authorization: `token ${repository.token(EVERY_SCOPE)}` };
  await fetch(github.apiUrl + path, { method: body ? "POST" : "GET", headers, body: JSON.stringify(body) });
  await expect(github.close()).rejects.toThrow(problem);
});

test("the fake's own answers are held to the description", () => {
  const route = findOperation("GET", `${REPO}/labels/bug`);
  const problems = (status: number, body: object) => route && checkedResponse(route.operation, status, body).problems;
  expect(problems(200, { name: "bug" })).toEqual([]);
  expect(problems(200, { name: 5 })).toEqual(["response/name must be string"]);
  expect(problems(200, { colour: "red" })).toEqual(["response/colour is not in the description"]);
  expect(problems(201, {})).toEqual(["status 201 is not in the description"]);
});
