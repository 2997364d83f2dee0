import type { Config } from "../contract/config.ts";
import type { Model } from "../model/model.ts";
import { type Models, openModels } from "../model/open.ts";
import { modelSettings } from "../model/settings.ts";
import type { ModelFlags } from "./flags.ts";
import { progress } from "./output.ts";

/** The models that the flags name, at the endpoint that the environment names. */
export async function modelsFor({ model, criticModel }: ModelFlags, config: Config): Promise<Models | undefined> {
  const { COUNTERSIGN_MODEL_URL: url, COUNTERSIGN_MODEL_KEY: key, GH_TOKEN, GITHUB_TOKEN } = process.env;
  const settings = modelSettings({ model, criticModel, url, key, secrets: [GH_TOKEN, GITHUB_TOKEN] });
  if (!settings) return undefined;
  const { reviewer, critic } = await openModels(settings, config);
  const judge = withProgress(critic);
  return { reviewer: reviewer === critic ? judge : reviewer && withProgress(reviewer), critic: judge };
}

/** A model takes seconds or minutes over each question. */
function withProgress(model: Model): Model {
  let count = 0;
  return {
    name: model.name,
    budget: model.budget,
    ask(question) {
      progress(`Asking ${model.name}, question ${++count}: ${question.name}…`);
      return model.ask(question);
    },
  };
}
