import { expect, test } from "vitest";
import { findingsOf } from "../../../test/support/rule-tester.ts";
import { gear } from "../sample.ts";
import { exampleHasOneOperation as rule } from "./example-has-one-operation.ts";

const naming = (name: string) => ({ at: gear("get", "x-ms-examples", "Again"), value: { $ref: name } });

test("another operation's example is reported, however its path is spelt", async () => {
  expect(await findingsOf(rule, naming("examples/../examples/Widgets_Get.json"))).toMatchObject([
    { message: expect.stringMatching(/`Gears_Get` and `Widgets_Get`|`Widgets_Get` and `Gears_Get`/) },
  ]);
});

test("one operation may name its own example twice", async () => {
  expect(await findingsOf(rule, naming("./examples/Gears_Get.json"))).toEqual([]);
});
