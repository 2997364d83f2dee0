import { expect, test } from "vitest";
import { findingsOf } from "../../../test/support/rule-tester.ts";
import { findingsIn, plainSpec } from "../../../test/support/schema-tester.ts";
import { property } from "../sample.ts";
import { secretInResponse as rule } from "./secret-in-response.ts";

const sensitive = { type: "string", format: "password" };

async function severitiesOf(name: string, keywords: object, ...paths: string[]): Promise<string[]> {
  const content = { "application/json": { schema: { $ref: "#/components/schemas/Root" } } };
  const item = { get: { responses: { 200: { description: "", content } } } };
  const schemas = { Root: { properties: { [name]: { type: "string", ...keywords } } }, Sensitive: sensitive };
  const spec = { paths: Object.fromEntries(paths.map((path) => [path, item])), components: { schemas } };
  return (await findingsIn(rule, plainSpec(spec, "3.1.0"))).map(({ severity }) => severity);
}

test.each([
  ["Never returned.", "warning"],
  ["Required. Input only.", "warning"],
  ["It can be set, but won't be\nreturned.", "warning"],
  ["Only returned when the key is created.", "warning"],
  ["It will not be set in any responses.", "warning"],
  ["Empty when retrieving the pair.", "warning"],
  ["Masked but for the last four characters.", "warning"],
  ["Only returned if `include` asks for it.", "blocking"],
  ["Stored in encrypted format.", "blocking"],
  ["Not required. Returned to the owner.", "blocking"],
])("a password described as %j is %s", async (description, severity) => {
  expect(await severitiesOf("password", { description }, "/users")).toEqual([severity]);
});

test.each([
  ["secretKey", ["/api-keys", "/api-keys/{id}"], "warning"],
  ["password", ["/databases/{id}/credentials"], "warning"],
  ["secretKey", ["/api-keys", "/users/{id}"], "blocking"],
  ["password", ["/ssh-keys"], "blocking"],
  ["password", ["/credentials/{id}/owner"], "blocking"],
])("%s from %j is %s", async (name, paths, severity) => {
  expect(await severitiesOf(name, {}, ...paths)).toEqual([severity]);
});

test.each([
  ["imsi", "warning"],
  ["Key", "warning"],
  ["pin", "blocking"],
  ["JoinToken", "blocking"],
])("%s is %s by a shared type's `format: password`, and blocking by its own", async (name, severity) => {
  const type = { $ref: "#/components/schemas/Sensitive" };
  for (const keywords of [type, { allOf: [type] }, { type: "array", items: type }])
    expect(await severitiesOf(name, keywords, "/users")).toEqual([severity]);
  for (const keywords of [sensitive, { type: "array", items: sensitive }])
    expect(await severitiesOf(name, keywords, "/users")).toEqual(["blocking"]);
});

test.each([
  [{}, "warning"],
  [{ description: "Authenticates the user's calls." }, "blocking"],
  [{ format: "password" }, "blocking"],
])("an API key with %j is %s", async (keywords, severity) => {
  expect(await severitiesOf("apiKey", keywords, "/users")).toEqual([severity]);
});

test("in ARM only the marks count", async () => {
  const value = { type: "string", description: "Never returned." };
  const findings = await findingsOf(rule, { at: property("WidgetProperties", "password"), value });
  expect(findings).toMatchObject([{ severity: "blocking" }]);
});
