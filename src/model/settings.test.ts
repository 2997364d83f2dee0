import { expect, test } from "vitest";
import { type ModelChoice, modelSettings } from "./settings.ts";

test("an address and a key alone turn no model on", () => {
  expect(modelSettings({ model: "", url: "http://127.0.0.1/v1", key: "a" })).toBeUndefined();
});

test.each<[ModelChoice, string]>([
  [{ model: "gpt" }, "PROVIDER:NAME"],
  [{ model: "constructor:x" }, "PROVIDER:NAME"],
  [{ model: "openai:x" }, "COUNTERSIGN_MODEL_KEY"],
  [{ model: "azure:x", key: "a" }, "COUNTERSIGN_MODEL_URL"],
  [{ model: "openai-compatible:x", url: "localhost:80" }, "http or https"],
  [{ model: "openai:x", key: "a\nb" }, "line break"],
  [{ model: "openai:x", criticModel: "anthropic:y", key: "a" }, "two companies"],
])("%j is refused", (choice, message) => {
  expect(() => modelSettings(choice)).toThrow(message);
});
