import { expect, test } from "vitest";
import { leak, leakLines } from "../../../test/support/leak.ts";
import { operationAt } from "../../../test/support/path-tester.ts";
import { asJson, findingsOf, reviewFiles, sampleWith } from "../../../test/support/rule-tester.ts";
import { findingsIn, flaggedAmong, plainSpec } from "../../../test/support/schema-tester.ts";
import { definition, model, property, widgetPath } from "../sample.ts";
import { secretInResponse as rule } from "./secret-in-response.ts";

const text = { type: "string" };
const marked = { type: "string", "x-ms-secret": true };
const strings = (names: string) => Object.fromEntries(names.split(/\s+/).map((name) => [name, text]));
const ref = (name: string) => ({ $ref: `#/components/schemas/${name}` });
const login = { properties: { password: text } };

/** The routes by which a GET of `Root` leaks. */
async function routesIn(schemas: object, files: Record<string, object> = {}, path = "/pets"): Promise<string[]> {
  const content = { "application/json": { schema: ref("Root") } };
  const paths = { [path]: { get: { responses: { 200: { description: "", content } } } } };
  const others = Object.fromEntries(Object.entries(files).map(([file, data]) => [file, asJson(data)]));
  const findings = await findingsIn(rule, { ...plainSpec({ paths, components: { schemas } }, "3.1.0"), ...others });
  return findings.map(({ message }) => / at `(.*?)`/.exec(message)?.[1] ?? message);
}

test("a finding shows the way in and the way out", async () => {
  const [finding] = await findingsOf(rule, leak());
  expect(finding).toMatchObject({ severity: "blocking", excerpt: expect.stringContaining('"password"') });
  expect(finding?.message).toMatch(/returned by `Widgets_Get`.* at `properties.password`, and also by `Widgets_List/);
  expect(finding?.message).toMatch(/goes in by `Widgets_CreateOrUpdate` at `properties.password`\.$/);
});

test("a name that leaves no doubt is a secret", async () => {
  const secrets = strings(`password1 admin_password DBPassword sshPassphrase primaryConnectionString clientSecret
    storageAccountKey apiKey preSharedKey refresh_token webhook-secret secretAccessKey privateKeyPem`);
  expect(await flaggedAmong(rule, secrets)).toEqual(Object.keys(secrets).sort());
});

test("a name that only sounds like one is not", async () => {
  const harmless = strings(`keyUrl publicKey skipToken partitionKey primaryKey key token passwordHint secretName bypass
    hashedPassword userHashedPassword publicApiKey pathToPrivateKey nextPageToken accessKeyId resetPassword`);
  const others = {
    password: { type: "boolean" },
    clientSecret: { ...text, enum: ["Set", "Unset"] },
    adminPassword: { ...text, "x-ms-secret": false },
    vaultSecretKey: { ...text, format: "arm-id" },
    apiKeys: { type: "array", items: { properties: { name: text } } },
  };
  expect(await flaggedAmong(rule, { ...harmless, ...others })).toEqual([]);
});

test("lists and dictionaries of secrets are secrets, wherever the mark stands", async () => {
  const secrets = {
    passwords: { type: "array", items: text },
    connectionStrings: { type: "object", additionalProperties: text },
    codes: { type: "array", items: model("Secret") },
    settings: { type: "object", additionalProperties: text, "x-ms-secret": true },
    pin: model("Secret"),
  };
  const shared = { at: definition("Secret"), value: marked };
  expect(await flaggedAmong(rule, secrets, shared)).toEqual(Object.keys(secrets).sort());
});

test("what is only written, or given out by an action, does not leak", async () => {
  const written = {
    password: { ...marked, "x-ms-mutability": ["create", "update"] },
    login: { ...login, "x-ms-mutability": ["create"] },
  };
  expect(await flaggedAmong(rule, written, operationAt(`${widgetPath}/listKeys`, "post", login))).toEqual([]);
});

const pet = { discriminator: { propertyName: "kind" }, properties: { kind: text } };

test.each([
  ["an array", { Root: { items: login } }, "[].password"],
  ["a dictionary", { Root: { properties: { users: { additionalProperties: login } } } }, "users.*.password"],
  ["oneOf", { Root: { oneOf: [text, ref("Login")] }, Login: login }, "password"],
  ["a nullable type", { Root: { properties: { password: { anyOf: [text, { type: "null" }] } } } }, "password"],
  [
    "a cycle",
    { Root: { properties: { a: ref("A") } }, A: { allOf: [login], properties: { up: ref("Root") } } },
    "a.password",
  ],
  ["a subtype", { Root: pet, Dog: { allOf: [ref("Root"), login] } }, "password"],
  [
    "a subtype’s subtype",
    { Root: pet, Dog: { allOf: [ref("Root")] }, Pug: { allOf: [ref("Dog"), login] } },
    "password",
  ],
])("a secret is found behind %s", async (_, schemas, route) => {
  expect(await routesIn(schemas)).toEqual([route]);
});

test("a secret is found in another file, also as a subtype", async () => {
  expect(await routesIn({ Root: { items: { $ref: "login.json" } } }, { "login.json": login })).toEqual(["[].password"]);
  const dog = { allOf: [{ $ref: "openapi.json#/components/schemas/Root" }, login] };
  expect(await routesIn({ Root: pet, Dog: { $ref: "dog.json" } }, { "dog.json": dog })).toEqual(["password"]);
});

test.each([
  ["a sibling subtype", { Pet: pet, Root: { allOf: [ref("Pet")] }, Dog: { allOf: [ref("Pet"), login] } }],
  ["a model that extends a plain one", { Root: { properties: { name: text } }, New: { allOf: [ref("Root"), login] } }],
  [
    "a property declared anew as write-only",
    { Root: { allOf: [login], properties: { password: { writeOnly: true } } } },
  ],
])("the secret of %s is not returned", async (_, schemas) => {
  expect(await routesIn(schemas)).toEqual([]);
});

test("signing in may hand out a token", async () => {
  const schemas = { Root: { properties: { access_token: text } } };
  expect(await routesIn(schemas, {}, "/oauth/token")).toEqual([]);
  expect(await routesIn(schemas, {}, "/users/{id}")).toEqual(["access_token"]);
});

test("making the object that holds a secret readable is a new leak", async () => {
  const withLogin = (value: object) => sampleWith({ at: property("WidgetProperties", "login"), value });
  const before = withLogin({ ...login, "x-ms-mutability": ["create"] });
  expect(leakLines(await reviewFiles({ before, after: withLogin(login), rules: [rule] }))).toEqual([
    'new "password": {',
  ]);
});

test.each(["/auth", "/v1/authenticate", "/getToken", "/oauth/verify", "/token/create", "/auth_token.json"])(
  "%s is a way to sign in",
  async (path) => {
    expect(await routesIn({ Root: { properties: { access_token: text } } }, {}, path)).toEqual([]);
  },
);

test("`format: password` makes no secret of a label or of personal data", async () => {
  const names = [
    "Name",
    "ownerEmail",
    "addressLine1",
    "postal_code",
    "NextToken",
    "serverPublicKey",
    "PartitionKey",
    "pin",
    "secret_id",
    "value",
  ];
  const properties = Object.fromEntries(names.map((name) => [name, { ...text, format: "password" }]));
  expect(await flaggedAmong(rule, { ...properties, userName: marked })).toEqual([
    "pin",
    "secret_id",
    "userName",
    "value",
  ]);
});

test.each([
  ["api_key", "The client ID of the application", []],
  ["api_key", "Unique primary account ID.", []],
  ["password", "Password for the user ID.", ["password"]],
  ["privateKey", "Path to the key file.", []],
  ["accountKey", "The key of the company account", []],
  ["accountKey", "The key of the storage account", ["accountKey"]],
  ["password", "The password for the name of the user", ["password"]],
])("%s, described as “%s”, leaks at %j", async (name, description, routes) => {
  expect(await routesIn({ Root: { properties: { [name]: { ...text, description } } } })).toEqual(routes);
});
