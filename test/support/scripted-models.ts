import { onTestFinished } from "vitest";
import type { Config } from "../../src/contract/config.ts";
import { openModels } from "../../src/model/open.ts";
import { modelSettings } from "../../src/model/settings.ts";
import { modelKey, modelServer, type Script } from "./model-server.ts";

/** A server that lasts as long as the running test, and models that reach it through the real SDK. */
export async function scriptedModels(script: Script, config: Config = {}, model = "openai:scripted") {
  const server = await modelServer(script);
  onTestFinished(server.close);
  const settings = modelSettings({ model, url: server.url, key: modelKey });
  if (!settings) throw new Error("No model is named.");
  const models = await openModels(settings, config);
  return { server, settings, models, model: models.critic };
}

/** Anthropic's older models answer through a tool, and its newer ones in text. */
export const everyProvider = [
  "openai:scripted",
  "azure:scripted",
  "openai-compatible:scripted:8b",
  "anthropic:claude-sonnet-4-5",
  "anthropic:claude-3-haiku-20240307",
];
