import { expect, test } from "vitest";
import { linesFound } from "../../../test/support/rule-tester.ts";
import { definition, widget } from "../sample.ts";
import { provisioningStateValues as rule } from "./provisioning-state-values.ts";

const values = (...value: string[]) => ({ at: definition("ProvisioningState", "enum"), value });

test("the spelling of Canceled matters", async () => {
  expect(await linesFound(rule, values("Succeeded", "Failed", "Cancelled"))).toEqual(['"enum": [']);
});

test("a value about the running resource is reported on its line", async () => {
  expect(await linesFound(rule, values("Succeeded", "Failed", "Canceled", "Stopped"))).toEqual(['"Stopped"']);
});

test("terminal values alone are enough", async () => {
  expect(await linesFound(rule, values("Succeeded", "Failed", "Canceled"))).toEqual([]);
});

test("a synchronous resource never fails later", async () => {
  expect(await linesFound(rule, values("Succeeded"), { at: widget("put", "x-ms-long-running-operation") })).toEqual([]);
});

test("even a synchronous resource can succeed", async () => {
  expect(await linesFound(rule, values("Done"), { at: widget("put", "x-ms-long-running-operation") })).toEqual([
    '"enum": [',
  ]);
});
