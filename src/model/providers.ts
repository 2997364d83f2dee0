import type { LanguageModel } from "ai";
import type { Endpoint } from "./settings.ts";

export type ProviderModel = Extract<LanguageModel, { specificationVersion: "v3" }>;

/** A redirect would carry the key to an address that nobody configured. */
const fetch: typeof globalThis.fetch = (input, init) => globalThis.fetch(input, { ...init, redirect: "manual" });

/** Address and key are always given, so the SDK never looks for its own variables. */
export async function providerModel({ provider, model, url, key }: Endpoint): Promise<ProviderModel> {
  const options = { baseURL: url, apiKey: key, fetch };
  switch (provider) {
    case "openai":
      return (await import("@ai-sdk/openai")).createOpenAI(options).chat(model);
    case "anthropic":
      return (await import("@ai-sdk/anthropic")).createAnthropic(options).messages(model);
    case "azure":
      return (await import("@ai-sdk/azure")).createAzure(options).chat(model);
    case "openai-compatible":
      return (await import("@ai-sdk/openai-compatible"))
        .createOpenAICompatible({ ...options, name: "compatible", supportsStructuredOutputs: true })
        .chatModel(model);
  }
}
