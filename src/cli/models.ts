import type { Config } from "../contract/config.ts";
import { type Models, openModels } from "../model/open.ts";
import { modelSettings } from "../model/settings.ts";
import type { ModelFlags } from "./flags.ts";

/** The models that the flags name, at the endpoint that the environment names. */
export async function modelsFor({ model, criticModel }: ModelFlags, config: Config): Promise<Models | undefined> {
  const { COUNTERSIGN_MODEL_URL: url, COUNTERSIGN_MODEL_KEY: key, GH_TOKEN, GITHUB_TOKEN } = process.env;
  const settings = modelSettings({ model, criticModel, url, key, secrets: [GH_TOKEN, GITHUB_TOKEN] });
  return settings && openModels(settings, config);
}
