import { expect, test } from "vitest";
import { asJson, reviewFiles } from "../../../test/support/rule-tester.ts";

const output = "tsp-output/@typespec/openapi3/openapi.json";
const spec = (title: string) => asJson({ openapi: "3.0.0", info: { title, version: "1" }, paths: {} });
const project = (folder: string) => ({
  [`${folder}/tspconfig.yaml`]: 'options: { "@typespec/openapi3": { file-type: json } }\n',
  [`${folder}/main.tsp`]: "model A { a: string; }\n",
  [`${folder}/${output}`]: spec("Old"),
});
const before = { ...project("a"), ...project("b") };
const reshaped = { "a/main.tsp": "model A { a?: string; }\n" };

test.each<[string, Record<string, string>, RegExp | undefined, string]>([
  ["without its output", reshaped, /only partly reviewed/, "full"],
  ["with another project's output", { ...reshaped, [`b/${output}`]: spec("New") }, /only partly reviewed/, "full"],
  ["with its output", { ...reshaped, [`a/${output}`]: spec("New") }, undefined, "full"],
  ["that does not parse", { "a/main.tsp": "model {", [`a/${output}`]: spec("New") }, /does not parse/, "full"],
  [
    "of comments and layout",
    { "a/main.tsp": '// Why.\n/** A. */\nmodel A {\n  @doc("a") a: string;\n}\n' },
    undefined,
    "fast",
  ],
  ["of a suppression", { "a/main.tsp": '#suppress "x" "y"\nmodel A { a: string; }\n' }, undefined, "full"],
  ["of client.tsp", { "a/client.tsp": '@@clientName(A, "B", "go");\n' }, undefined, "full"],
])("a TypeSpec change %s", async (_, edits, reason, track) => {
  const review = await reviewFiles({ before, after: { ...before, ...edits }, rules: [] });
  expect(review.unreviewed).toEqual(reason ? [{ file: "a/main.tsp", reason: expect.stringMatching(reason) }] : []);
  expect([review.track, review.outcome]).toEqual([track, reason ? "incomplete" : "clean"]);
});
