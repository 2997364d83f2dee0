import { expect, test } from "vitest";
import { fetchCommits } from "../../../src/source/remote.ts";
import { folderWith, git } from "../../support/files.ts";
import { openPull } from "../tester.ts";

const basic = (token: string) => `Basic ${btoa(`x-access-token:${token}`)}`;

test("commits are fetched by SHA without their blobs, while the test's thread waits", async () => {
  const { repository, pull } = await openPull();
  const authorization = basic(repository.token({ contents: "read" }));
  const fetched = fetchCommits({ url: repository.cloneUrl, authorization }, [pull.head]);
  const blob = fetched.text(["rev-parse", `${pull.head}:a.txt`]).trim();
  expect(fetched.ask(["cat-file", "blob", blob])).toBeUndefined();
  fetched.download?.([blob]);
  expect(fetched.ask(["cat-file", "blob", blob])).toContain("thirty");
});

test("a private repository needs a token with the contents scope, sent as Basic authentication", async () => {
  const { repository } = await openPull();
  const statusWith = async (authorization?: string) => {
    const url = `${repository.cloneUrl}/info/refs?service=git-upload-pack`;
    return (await fetch(url, { headers: authorization ? { authorization } : {} })).status;
  };
  const token = repository.token({ contents: "read" });
  expect(await statusWith()).toBe(401);
  expect(await statusWith(`Bearer ${token}`)).toBe(401);
  expect(await statusWith(basic(repository.token({ issues: "write" })))).toBe(404);
  expect(await statusWith(basic(token))).toBe(200);
});

test("a fork's branch is in the base repository only as refs/pull/N/head", async () => {
  const { repository } = await openPull({ private: false });
  const pull = repository.openPull({ files: { "c.txt": "c\n" }, fork: true, branch: "idea" });
  const refs = (url: string) => git(folderWith(), "ls-remote", url);
  expect(refs(repository.cloneUrl)).toContain(`${pull.head}\trefs/pull/2/head`);
  expect(refs(repository.cloneUrl)).not.toMatch(/idea|seed/);
  expect(refs(pull.headRepository.cloneUrl)).toContain(`${pull.head}\trefs/heads/idea`);
});
