import { expect, test } from "vitest";
import { messagesOnModels } from "../../../test/support/schema-tester.ts";
import { defaultInEnum as rule } from "./default-in-enum.ts";

test("a default is compared with the enum that it refers to", async () => {
  const schemas = {
    Size: { enum: ["S", "M"] },
    Shirt: { allOf: [{ $ref: "#/components/schemas/Size" }], default: "L" },
  };
  expect(await messagesOnModels(rule, schemas)).toEqual(["The default `L` is not among `S` and `M`."]);
});

test("a member, a null and a number that YAML left unquoted are fine", async () => {
  const schemas = {
    A: { enum: ["S"], default: "S" },
    B: { enum: ["S"], default: null },
    C: { enum: ["1"], default: 1 },
  };
  expect(await messagesOnModels(rule, schemas)).toEqual([]);
});
