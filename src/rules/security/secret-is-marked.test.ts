import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { described, flaggedAmong } from "../../../test/support/schema-tester.ts";
import { widgetPath } from "../sample.ts";
import { secretIsMarked as rule } from "./secret-is-marked.ts";

const text = { type: "string" };

test("names and descriptions give a secret away", async () => {
  const properties = { primaryKey: text, pullSecret: text, login: described("The password for the console.") };
  expect(await flaggedAmong(rule, properties)).toEqual(["login", "primaryKey", "pullSecret"]);
});

test("pointers to secrets, public keys and cursors are none", async () => {
  const names = ["keyUrl", "publicKey", "skipToken", "partitionKey", "key", "secretName", "monkey"];
  const properties = {
    ...Object.fromEntries(names.map((name) => [name, text])),
    secret: described("The name of the secret."),
  };
  expect(await flaggedAmong(rule, properties)).toEqual([]);
});

test("a secret that is reported as a leak is not reported again", async () => {
  expect(await flaggedAmong(rule, { adminPassword: text })).toEqual([]);
});

test("the result of a POST action may hold one", async () => {
  const at = ["paths", `${widgetPath}/restart`, "post", "responses", "200"];
  expect(await linesFound(rule, { at, value: { schema: { properties: { primaryKey: text } } } })).toEqual([]);
});

test("neither is the name of an entry in a secret, nor a pointer that is labelled optional", async () => {
  const properties = {
    key: described("The key for the secret in the secret store."),
    entryKey: described("The field to select in the secret. If the secret is one string, it is its name."),
    secret: described("(Optional) The ID of a resource that holds the token."),
    signingKey: described("The secret that signs requests."),
  };
  expect(await flaggedAmong(rule, properties)).toEqual(["signingKey"]);
});
