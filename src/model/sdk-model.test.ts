import { Type } from "@sinclair/typebox";
import { afterEach, describe, expect, test, vi } from "vitest";
import { modelKey, type Reply } from "../../test/support/model-server.ts";
import { everyProvider, scriptedModels } from "../../test/support/scripted-models.ts";
import { Closed } from "../contract/common.ts";
import { openModels } from "./open.ts";

const question = { name: "sum", instructions: "Add.", material: "1 and 2", schema: Closed({ sum: Type.Integer() }) };
const good = { json: { sum: 3 } };
const inTurn =
  (...replies: Reply[]) =>
  () =>
    replies.shift() ?? good;

afterEach(() => vi.unstubAllEnvs());

describe.each(everyProvider)("%s", (name) => {
  test("gives a checked answer, counts its tokens, and ignores the SDK's own variables", async () => {
    const { model, server } = await scriptedModels(() => good, {}, name);
    for (const provider of ["OPENAI", "ANTHROPIC", "AZURE"]) {
      vi.stubEnv(`${provider}_API_KEY`, "ambient");
      vi.stubEnv(`${provider}_BASE_URL`, `${server.url}/ambient`);
    }
    expect(await model.ask(question)).toEqual({ sum: 3 });
    expect(server.requests).toMatchObject([{ material: "1 and 2", wants: ["sum"] }]);
    const inputTokens = Math.ceil((server.requests[0]?.raw.length ?? 0) / 4);
    expect(model.budget.usage).toMatchObject([{ model: name, calls: 1, inputTokens }]);
  });

  test("runs a tool, and only with input that fits", async () => {
    const calls = [{ text: 5 }, { text: "a" }].map((input) => ({ call: { name: "shout", input } }));
    const { model, server } = await scriptedModels(inTurn(...calls), {}, name);
    const run = ({ text }: { text: string }) => text.toUpperCase();
    const tools = [{ name: "shout", description: "Shouts.", input: Closed({ text: Type.String() }), run }];
    expect(await model.ask({ ...question, tools })).toEqual({ sum: 3 });
    expect(server.requests.at(-1)?.toolResults).toEqual([expect.stringContaining("must be string"), "A"]);
  });

  test.each<[string, Reply, string, number]>([
    ["prose", { text: "It is three." }, "was not JSON", 2],
    ["a cut-off answer", { text: '{"sum', truncated: true }, "was cut off", 2],
    ["another shape", { json: { total: 3 } }, "did not fit", 2],
    ["429", { status: 429 }, "HTTP 429", 3],
    ["500", { status: 500 }, "HTTP 500", 3],
  ])("recovers from %s once, and gives up when it lasts", async (_, reply, message, tries) => {
    const { model, server } = await scriptedModels(inTurn(reply), {}, name);
    expect(await model.ask(question)).toEqual({ sum: 3 });
    server.script = () => reply;
    await expect(model.ask(question)).rejects.toThrow(message);
    expect(server.requests).toHaveLength(2 + tries);
  });

  test.each<[Reply, string]>([
    [{ status: 401 }, "The key was refused (HTTP 401)."],
    ["hang", "No answer came within 1 s."],
  ])("asks nothing more after %j", async (reply, message) => {
    const { model, server } = await scriptedModels(() => reply, { "model-timeout": reply === "hang" ? 1 : 60 }, name);
    await expect(model.ask(question)).rejects.toMatchObject({ message });
    await expect(model.ask(question)).rejects.toMatchObject({ message });
    expect(server.requests).toHaveLength(1);
  });

  test("follows no redirect, and repeats no error that holds the key", async () => {
    const { model, server } = await scriptedModels(
      ({ path }) => ({ status: 307, headers: { location: path } }),
      {},
      name,
    );
    await expect(model.ask(question)).rejects.toMatchObject({ message: "The request was refused (HTTP 307)." });
    expect(server.requests).toHaveLength(1);
  });
});

test("a request is stopped when the job's time ends, and none follows", async () => {
  const { settings, server } = await scriptedModels(() => "hang");
  const { critic } = await openModels(settings, {}, { minutes: 0.01 });
  await expect(critic.ask(question)).rejects.toThrow("time for models is used up");
  const asked = server.requests.length;
  await expect(critic.ask(question)).rejects.toThrow("time for models is used up");
  expect(server.requests).toHaveLength(asked);
});

test("JSON in a code fence is read", async () => {
  const { model } = await scriptedModels(() => ({ text: '```json\n{"sum":3}\n```' }));
  expect(await model.ask(question)).toEqual({ sum: 3 });
});

test("an answer that holds the key is thrown away", async () => {
  const { model } = await scriptedModels(() => ({ json: { sum: btoa(`key=${modelKey}`) } }));
  await expect(model.ask(question)).rejects.toMatchObject({ kind: "leak" });
});

test("a model that only ever calls tools is stopped", async () => {
  const { model, server } = await scriptedModels(() => ({ call: { name: "more", input: {} } }));
  const tools = [{ name: "more", description: "More.", input: Closed({}), run: () => "more" }];
  await expect(model.ask({ ...question, tools })).rejects.toMatchObject({ kind: "malformed" });
  expect(server.requests).toHaveLength(6);
});

test("questions side by side stop at the budget, and use what it has", async () => {
  const { model } = await scriptedModels(() => good, { "model-budget": 2000 });
  const answers = await Promise.allSettled(
    Array.from({ length: 30 }, () => model.ask({ ...question, maxAnswerTokens: 300 })),
  );
  expect(answers.at(-1)).toMatchObject({ reason: { kind: "budget" } });
  expect(model.budget.left).toBeGreaterThanOrEqual(0);
  expect(model.budget.left).toBeLessThan(600);
});
