import { chmodSync, truncateSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { countersign, reviewJson } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";
import { changeTo, firstId, leakyPull, threadsOn } from "../support/leaky-pull.ts";
import { command } from "../support/pipeline.ts";
import { type Scene, statusOn } from "../support/scene.ts";

/** Reviews the pull request as `login`, and gives a way to post that review. */
async function reviewedBy({ github }: Scene, login = "maintainer") {
  const folder = folderWith();
  const env = { ...github.env(), GH_TOKEN: github.personalToken(login) };
  const review = await reviewJson(folder, ["review", "acme/widgets#1", "--out", "saved"], env);
  return { review, post: (answers: string) => countersign(folder, ["post", "saved"], env, answers) };
}

test("a private pull request is reviewed by name, from a fork too, with reads only", async () => {
  const scene = await leakyPull({ fork: true });
  const { review } = await reviewedBy(scene);
  expect(review).toMatchObject({ status: 1, head: scene.pull.head, findings: [{ rule: "RPC-Put-V1-13" }] });
  expect(scene.github.writes).toEqual([]);
});

test.skipIf(process.platform === "win32")("the token comes from GITHUB_TOKEN, else from gh", async () => {
  const { github } = await leakyPull();
  const token = github.personalToken("maintainer");
  const folder = folderWith({ gh: `#!/bin/sh\necho ${token}\n` });
  chmodSync(join(folder, "gh"), 0o755);
  for (const env of [{ GITHUB_TOKEN: token }, { PATH: `${folder}${delimiter}${process.env.PATH}` }]) {
    const run = await countersign(folder, ["review", "acme/widgets#1"], {
      ...github.env(),
      ...env,
    });
    expect(run.status).toBe(1);
  }
});

test("a missing token, a bad one and a pull request out of sight each get a plain error", async () => {
  const { github } = await leakyPull();
  const folder = folderWith();
  const cases = [
    [{ PATH: folder }, "set GH_TOKEN"],
    [{ GH_TOKEN: "wrong" }, "Bad credentials"],
    [{ GH_TOKEN: github.personalToken("outsider") }, "no pull request that this token can see"],
  ] as const;
  for (const [env, message] of cases) {
    const run = await countersign(folder, ["review", "acme/widgets#1"], { ...github.env(), ...env });
    expect(run).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  }
});

test("an address on another server is refused, and a GraphQL error is a message", async () => {
  const { github } = await leakyPull();
  const env = { ...github.env(), GH_TOKEN: github.personalToken("maintainer") };
  const review = (name: string) => countersign(folderWith(), ["review", name], env);
  const elsewhere = await review("https://127.0.0.1:1/acme/widgets/pull/1");
  expect([elsewhere.status, elsewhere.stderr, github.requests]).toEqual([
    2,
    expect.stringContaining("GITHUB_API_URL"),
    [],
  ]);
  expect((await review(`${github.apiUrl}/acme/widgets/pull/1#issuecomment-1`)).status).toBe(1);

  const errors = [{ type: "FORBIDDEN", message: "Resource protected by organization SAML enforcement." }];
  github.inject(1, { status: 200, body: { data: null, errors } });
  expect(await review("acme/widgets#1")).toMatchObject({ status: 2, stderr: expect.stringMatching(/^error: .*SAML/s) });
});

test("post shows the plan and asks: cancel, select, all; and under a person's name it repeats nothing", async () => {
  const scene = await leakyPull({ files: changeTo("password", "clientSecret") });
  const { github, pull } = scene;
  const { review, post } = await reviewedBy(scene);
  for (const answers of ["", "c\n", "s\n\n"]) {
    expect(await post(answers)).toMatchObject({ status: 0, stdout: expect.stringContaining("`clientSecret`") });
  }
  expect([(await post("s\nabcdef0123\n")).status, github.writes]).toEqual([2, []]);
  await post(`select\n${review.findings[1]?.id}\n`);
  expect(threadsOn(pull)).toEqual(["clientSecret: open"]);
  await post("a\n");
  await post("a\n");
  expect([threadsOn(pull), pull.comments.length, statusOn(pull)]).toEqual([
    ["clientSecret: open", "password: open"],
    1,
    "failure",
  ]);
});

test("post refuses a review of an older head", async () => {
  const scene = await leakyPull();
  const { post } = await reviewedBy(scene);
  scene.pull.push(changeTo("nickname"));
  expect(await post("a\n")).toMatchObject({ status: 3, stderr: expect.stringContaining("has changed since") });
  expect(scene.github.writes).toEqual([]);
});

test("post keeps to the workflow's threads and to maintainers' waivers", async () => {
  const scene = await leakyPull({ files: changeTo("password", "clientSecret") });
  await command(scene);
  scene.pull.comment("maintainer", `/review dismiss ${firstId(scene.pull)} Fine`);
  await (await reviewedBy(scene)).post("a\n");
  expect(threadsOn(scene.pull)).toEqual(["password: open", "clientSecret: open"]);
  expect(scene.pull.comments.at(-1)?.body).toMatch(/\*\*1 Blocking\*\*[\s\S]*Waived by `maintainer`/);
});

test("findings that share a comment are not raised again under another name", async () => {
  const files = changeTo("password", "clientSecret", "connectionString");
  const [first, second] = [await leakyPull({ files }), await leakyPull({ files })];
  await (await reviewedBy(first)).post("a\n");
  await command(first);
  await command(second);
  await (await reviewedBy(second)).post("a\n");
  expect([threadsOn(first.pull), threadsOn(second.pull)]).toEqual([["password: open"], ["password: open"]]);
});

test("someone who may only read can post comments, and is told what was refused", async () => {
  const scene = await leakyPull();
  scene.pull.comment("maintainer", "/review dismiss abcdef0123 Fine");
  const { status, stderr } = await (await reviewedBy(scene, "author")).post("a\n");
  expect([status, threadsOn(scene.pull)]).toEqual([0, ["password: open"]]);
  expect(stderr).toMatch(/labels could not be set[\s\S]*Waivers.*are left out[\s\S]*status was not set/);
});

test("a saved review past the size limit is refused unread", async () => {
  const folder = folderWith({ "saved/session.json": "" });
  truncateSync(join(folder, "saved/session.json"), 251e6);
  const stderr = expect.stringContaining("has 251 MB, and the limit is 250 MB");
  expect(await countersign(folder, ["post", "saved"])).toMatchObject({ status: 2, stderr });
});
