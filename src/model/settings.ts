import { InputError } from "../contract/errors.ts";

/** Undefined where only the user can know it. */
const defaultUrls = {
  openai: "https://api.openai.com/v1",
  anthropic: "https://api.anthropic.com/v1",
  azure: undefined,
  "openai-compatible": undefined,
};
export type Provider = keyof typeof defaultUrls;

export interface Endpoint {
  provider: Provider;
  model: string;
  url: string;
  /** Empty for a server that needs none. */
  key: string;
}

/** From flags and the environment, or from a workflow's inputs and secrets: never from config or a comment. */
export interface ModelChoice {
  model?: string | undefined;
  criticModel?: string | undefined;
  url?: string | undefined;
  key?: string | undefined;
  /** The job's other secrets, which no answer may hold. */
  secrets?: readonly (string | undefined)[];
}

export interface ModelSettings {
  reviewer: Endpoint | undefined;
  critic: Endpoint;
  secrets: string[];
}

/** Undefined when no model is named. The critic's model is the reviewer's, unless one is named for it. */
export function modelSettings(choice: ModelChoice): ModelSettings | undefined {
  const reviewer = choice.model ? endpointOf(choice.model, choice) : undefined;
  const critic = choice.criticModel ? endpointOf(choice.criticModel, choice) : reviewer;
  if (!critic) return undefined;
  if (reviewer && reviewer.url !== critic.url) {
    throw new InputError(
      "The two models share one key, which would be sent to two companies. Name one provider for both, or a gateway's address.",
    );
  }
  return { reviewer, critic, secrets: [critic.key, ...(choice.secrets ?? [])].flatMap((secret) => secret || []) };
}

const isProvider = (name: string): name is Provider => Object.hasOwn(defaultUrls, name);

function endpointOf(name: string, choice: ModelChoice): Endpoint {
  const [, provider = "", model] = /^([^:]*):(\S+)$/.exec(name.trim()) ?? [];
  if (!model || !isProvider(provider)) {
    const providers = Object.keys(defaultUrls).join(", ");
    throw new InputError(`A model is named PROVIDER:NAME, where PROVIDER is one of ${providers}; not \`${name}\`.`);
  }
  const [url, key] = [choice.url?.trim() || defaultUrls[provider], choice.key?.trim() ?? ""];
  const address = "COUNTERSIGN_MODEL_URL (in a workflow, the input `model-url`)";
  if (!url) throw new InputError(`The provider ${provider} needs an address: set ${address}.`);
  if (!/^https?:\/\/[^/@]+(\/|$)/.test(url) || !URL.canParse(url))
    throw new InputError(`${address} must be an http or https address with no password in it.`);
  if (!key && provider !== "openai-compatible")
    throw new InputError(`${name} needs a key: set COUNTERSIGN_MODEL_KEY (in a workflow, the secret \`model-key\`).`);
  if (/[^ -~]/.test(key))
    throw new InputError("The model's key has a line break or another character that no key has.");
  return { provider, model, url, key };
}
