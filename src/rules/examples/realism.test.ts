import { expect, test } from "vitest";
import { type Edit, findingsOf, linesFound, reviewFiles, sampleWith } from "../../../test/support/rule-tester.ts";
import type { Rule } from "../rule.ts";
import { gear, sampleExample, widgetPath } from "../sample.ts";
import { exampleIsShort } from "./example-is-short.ts";
import { exampleIsUsed } from "./example-is-used.ts";
import { nextLinkIsFollowable } from "./next-link-is-followable.ts";
import { noFiller } from "./no-filler.ts";
import { noRealSecrets } from "./no-real-secrets.ts";
import { payloadFits } from "./payload-fits.ts";
import { pollingHeaders } from "./polling-headers.ts";
import { resourceIdAgrees } from "./resource-id-agrees.ts";
import { responseEchoesRequest } from "./response-echoes-request.ts";
import { responsesAreShown } from "./responses-are-shown.ts";
import { titleFits } from "./title-fits.ts";
import { valuesFitFormats } from "./values-fit-formats.ts";

const edit = (name: string, path: string, value: unknown): Edit => ({
  file: sampleExample(name),
  at: path.split(" "),
  value,
});
const body = (key: string, value: unknown) => edit("Gears_Get", `responses 200 body ${key}`, value);
const nextLink = (value: unknown) => edit("Operations_List", "responses 200 body nextLink", value);
const headers = (value: object) => edit("Widgets_Restart", "responses 202 headers", value);
const url = "https://management.azure.com/x?api-version=2026-01-01";

test.each<[string, Rule, Edit]>([
  ["not a complete resource id", resourceIdAgrees, body("id", "/subscriptions/1/providers/Contoso.Widgets/widgets")],
  ["the `name` is `drive`, not `idler`", resourceIdAgrees, body("name", "idler")],
  ["asks for `2020-01-01`", responseEchoesRequest, edit("Gears_Get", "parameters api-version", "2020-01-01")],
  ["is empty", nextLinkIsFollowable, nextLink("")],
  ["has no `api-version`", nextLinkIsFollowable, nextLink("https://management.azure.com/x")],
  ["should be spelt `Location`", pollingHeaders, headers({ location: url })],
  ["asks for `2025-01-01`", pollingHeaders, headers({ Location: url.replace("2026", "2025") })],
  ["`Widgets_Get`, but `Gears_Get` uses it", titleFits, edit("Gears_Get", "operationId", "Widgets_Get")],
  ["filler in `name`", noFiller, body("name", "mqewzbuvnyxnwbmir")],
  ["its `201` response", responsesAreShown, edit("Gears_CreateOrUpdate", "responses 201", undefined)],
])("it is found that %s", async (message, rule, change) => {
  expect(await findingsOf(rule, change)).toMatchObject([{ message: expect.stringContaining(message) }]);
});

test.each<[string, Rule, Edit]>([
  ["a child named with its parent", resourceIdAgrees, body("name", "Conveyor/drive")],
  ["an id in another case", responseEchoesRequest, edit("Gears_Get", "parameters gearName", "DRIVE")],
  ["a null nextLink", nextLinkIsFollowable, nextLink(null)],
  ["a regional host", pollingHeaders, headers({ Location: url.replace("//", "//westeurope.") })],
  ["a title in words", titleFits, edit("Gears_Get", "title", "Gears: get one")],
  ["words run together", noFiller, body("name", "appgwhttplistener")],
  ["a paging token", noRealSecrets, body("skipToken", "Abcdefghijklmnopqrstuvwxyz0123456789")],
  ["a placeholder in a connection string", noRealSecrets, body("connectionString", `AccountKey=${"x".repeat(60)}`)],
  ["a long example on few lines", exampleIsShort, body("name", "x".repeat(50_000))],
])("%s is fine", async (_, rule, change) => {
  expect(await linesFound(rule, change)).toEqual([]);
});

test.each<[string, Rule, string[], (version: string) => Edit]>([
  ["a request", responseEchoesRequest, gear("get"), (version) => edit("Gears_Get", "parameters api-version", version)],
  [
    "a nextLink",
    nextLinkIsFollowable,
    ["paths", "/providers/Contoso.Widgets/operations", "get"],
    (version) => nextLink(url.replace("2026-01-01", version)),
  ],
  [
    "a polling header",
    pollingHeaders,
    ["paths", `${widgetPath}/restart`, "post"],
    (version) => headers({ Location: url.replace("2026-01-01", version) }),
  ],
])("%s may ask for the other version to which its operation is pinned", async (_, rule, operation, asksFor) => {
  const allows = (...versions: string[]): Edit => ({
    at: [...operation, "parameters"],
    value: [{ name: "api-version", in: "query", required: true, type: "string", enum: versions }],
  });
  const wants = (version: string) => [{ message: expect.stringContaining(`not \`${version}\``) }];
  expect(await findingsOf(rule, allows("2015-11-01"), asksFor("2015-11-01"))).toEqual([]);
  expect(await findingsOf(rule, allows("2015-11-01"), asksFor("2020-01-01"))).toMatchObject(wants("2015-11-01"));
  expect(await findingsOf(rule, allows("2015-11-01", "2026-01-01"), asksFor("2015-11-01"))).toMatchObject(
    wants("2026-01-01"),
  );
});

test("a realistic secret is found, and the review does not repeat it", async () => {
  const secret = "Abcdefghijklmnopqrstuvwxyz0123456789";
  const review = await reviewFiles({ after: sampleWith(body("primaryKey", secret)), rules: [noRealSecrets] });
  expect([review.findings.length, JSON.stringify(review).includes(secret)]).toEqual([1, false]);
});

test("an example that loses its operation is a new orphan", async () => {
  const { findings } = await reviewFiles({
    before: sampleWith(),
    after: sampleWith({ at: gear("get", "x-ms-examples") }),
    rules: [exampleIsUsed],
  });
  expect(findings).toMatchObject([{ file: sampleExample("Gears_Get"), classification: "new" }]);
});

test.each<[string, string, Edit]>([
  ["an id that is no id", "EX-FORMAT", body("id", "drive")],
  ["another resource's id", "EX-RESOURCE-ID", body("id", "/subscriptions/1/providers/Contoso.Widgets/widgets/other")],
  ["a wrong status code", "EX-PAYLOAD", edit("Gears_Get", "responses", { 201: {} })],
])("%s is one finding", async (_, rule, change) => {
  const rules = [payloadFits, valuesFitFormats, resourceIdAgrees, responseEchoesRequest, responsesAreShown];
  expect((await reviewFiles({ after: sampleWith(change), rules })).findings).toMatchObject([{ rule }]);
});

test.each([
  ["example.com:8443", "example.com:8443", 0],
  ["example.com:8443", "west.example.com:8443", 0],
  ["example.com:443", "example.com", 0],
  ["example.com", "example.com:443", 0],
  ["example.com:8443", "example.com", 1],
  ["example.com:8443", "myexample.com:8443", 1],
])("with the host %s, a nextLink on %s gives %i findings", async (host, linked, expected) => {
  const link = nextLink(url.replace("management.azure.com", linked));
  const found = await findingsOf(nextLinkIsFollowable, { at: ["host"], value: host }, link);
  expect(found.filter(({ file }) => file === link.file)).toHaveLength(expected);
});
