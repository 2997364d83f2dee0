import { getInput } from "@actions/core";
import { type ModelSettings, modelSettings } from "../../model/settings.ts";

/** The models that the step's inputs name. */
export const modelInputs = (): ModelSettings | undefined =>
  modelSettings({
    model: getInput("model"),
    criticModel: getInput("critic-model"),
    url: getInput("model-url"),
    key: getInput("model-key"),
    secrets: [getInput("token"), process.env.ACTIONS_RUNTIME_TOKEN],
  });
