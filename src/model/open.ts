import type { Config } from "../contract/config.ts";
import type { Usage } from "../contract/model-use.ts";
import { Budget } from "./budget.ts";
import type { Model } from "./model.ts";
import type { Endpoint, ModelSettings } from "./settings.ts";

const defaultBudget = 500_000;
const defaultSeconds = 120;

/** They share one budget. */
export interface Models {
  reviewer: Model | undefined;
  critic: Model;
}

interface Allowance {
  /** What earlier jobs of this review have used. */
  spent?: readonly Usage[] | undefined;
  /** For all questions together, from now. */
  minutes?: number;
}

/** Loads the SDK, which nothing else does. */
export async function openModels(
  { reviewer, critic, secrets }: ModelSettings,
  config: Config,
  { spent, minutes = Number.POSITIVE_INFINITY }: Allowance = {},
): Promise<Models> {
  const [{ SdkModel }, { providerModel }] = await Promise.all([import("./sdk-model.ts"), import("./providers.ts")]);
  const budget = new Budget(config["model-budget"] ?? defaultBudget, spent);
  const limits = { seconds: config["model-timeout"] ?? defaultSeconds, endsAt: Date.now() + minutes * 60_000, secrets };
  const open = async (endpoint: Endpoint) =>
    new SdkModel(`${endpoint.provider}:${endpoint.model}`, await providerModel(endpoint), budget, limits);
  const judge = await open(critic);
  return { reviewer: reviewer === critic ? judge : reviewer && (await open(reviewer)), critic: judge };
}
