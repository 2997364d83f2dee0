import { expect, test } from "vitest";
import { operationAt, remarksOf } from "../../../test/support/path-tester.ts";
import { widgetPath } from "../sample.ts";
import { deleteOnly as rule } from "./delete-only.ts";

const lock = `${widgetPath}/locks/{lockName}`;

test("a type with nothing but a DELETE is reported at that operation", async () => {
  expect(await remarksOf(rule, operationAt(lock, "delete"))).toEqual([
    `"delete": { \`Contoso.Widgets/widgets/locks\` can be deleted, but has no GET, PUT or PATCH.`,
  ]);
});

test.each(["get", "put", "patch"])("a %s beside it, however the path is spelt, is enough", async (method) => {
  const other = `${widgetPath}/Locks/{name}`;
  expect(await remarksOf(rule, operationAt(lock, "delete"), operationAt(other, method))).toEqual([]);
});
