import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, test } from "vitest";
import { openPull } from "./tester.ts";

test("the Nth request fails, once, with no effect", async () => {
  const { github, pull, rest, onIssue } = await openPull();
  github.inject(2, "server-error");
  github.inject(3, "rate-limit");
  const answers = [];
  for (const body of "abcd")
    answers.push(await rest.issues.createComment({ ...onIssue, body }).catch((error) => error));
  expect(github.requests.map(({ status }) => status)).toEqual([201, 500, 403, 201]);
  expect(answers[2].response.headers["retry-after"]).toBe("1");
  expect(pull.comments.map(({ body }) => body)).toEqual(["a", "d"]);
});

test("a dropped connection hides a write that took effect", async () => {
  const { github, pull, rest, onIssue } = await openPull();
  github.inject("issues/create-comment", "dropped");
  await rest.issues.listComments(onIssue);
  await expect(rest.issues.createComment({ ...onIssue, body: "a" })).rejects.toThrow();
  expect(pull.comments).toHaveLength(1);
});

test("a hook can move the head just before a request is answered", async () => {
  const { github, pull, rest, onPull } = await openPull();
  const old = pull.head;
  github.inject("pulls/get", { before: () => pull.push({ "c.txt": "c" }) });
  expect((await rest.pulls.get(onPull)).data.head.sha).not.toBe(old);
});

test("a hook can kill the client between a write and its answer", async () => {
  const { github, repository, pull } = await openPull();
  const script = `const [, url, token] = process.argv;
    for (const body of ["a", "b"])
      await fetch(url, { method: "POST", headers: { authorization: "token " + token }, body: JSON.stringify({ body }) });`;
  const url = `${github.apiUrl}/repos/acme/widgets/issues/1/comments`;
  const token = repository.token({ "pull-requests": "write" });
  const client = spawn(process.execPath, ["--input-type=module", "--eval", script, url, token]);
  github.inject(({ isWrite }) => isWrite, { after: () => client.kill("SIGKILL") });
  expect(await once(client, "exit")).toEqual([null, "SIGKILL"]);
  expect(pull.comments).toMatchObject([{ body: "a" }]);
});
