import { expect, test } from "vitest";
import { Content } from "../../src/source/content.ts";
import { reviewJson } from "../support/cli.ts";
import { folderWith } from "../support/files.ts";

const yaml = `openapi: 3.0.3
info: { title: Café, version: 2024-01-01 }
x-shared: &secret
  password:
    type: string
paths:
  /users/{id}:
    get:
      responses:
        200:
          description: The user
          content:
            application/json:
              schema:
                required: [nickname]
                properties:
                  <<: *secret
        404:
          $ref: '#/components/responses/Gone'
`;
const { data } = new Content(yaml, "yaml");
const json = JSON.stringify(data, null, 2);

async function check(file: string, text: string) {
  const { findings, dropped } = await reviewJson(folderWith({ [file]: text }), ["check", file]);
  const lines = text.split("\n");
  expect([
    dropped,
    findings.filter((finding) => finding.file !== file || !lines[finding.line - 1]?.includes(finding.excerpt)),
  ]).toEqual([[], []]);
  const { line = 0, column = 0 } = findings.find(({ rule }) => rule === "RPC-Put-V1-13") ?? {};
  expect(lines[line - 1]?.slice(column - 1)).toMatch(/^"?password/);
  return findings.map(({ id, rule }) => `${id} ${rule}`).sort();
}

test.each([
  ["a byte order mark", "api.json", `\uFEFF${json}`],
  ["CRLF", "api.json", json.replaceAll("\n", "\r\n")],
  ["tabs", "api.json", JSON.stringify(data, null, "\t")],
  ["one long line", "api.json", JSON.stringify(data)],
  ["YAML anchors, merge keys, and unquoted codes and dates", "api.yaml", yaml],
  ["YAML with a byte order mark and CRLF", "API.YML", `\uFEFF${yaml.replaceAll("\n", "\r\n")}`],
  ["spaces and accents in its path", "mes spécs/l'api (1).json", json],
])("a spec with %s gives the same findings, on the right lines", async (_, file, text) => {
  const clean = await check("api.json", json);
  expect(clean.length).toBeGreaterThanOrEqual(3);
  expect(await check(file, text)).toEqual(clean);
});

test("lines that end in CR alone are named as the cause of low line numbers", async () => {
  const folder = folderWith({ "old.yaml": yaml.replaceAll("\n", "\r\n"), "new.yaml": yaml.replaceAll("\n", "\r") });
  for (const call of [["check"], ["diff", "old.yaml"]]) {
    const { notes } = await reviewJson(folder, [...call, "new.yaml"]);
    expect(notes?.filter((note) => note.includes("CR alone"))).toEqual([expect.stringMatching(/^new\.yaml: /)]);
  }
});
