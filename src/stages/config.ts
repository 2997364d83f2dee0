import type { Config } from "../contract/config.ts";
import { InputError } from "../contract/errors.ts";
import { catalogue } from "../rules/catalogue.ts";
import { unknownRule } from "../rules/unknown-rule.ts";
import { Content } from "../source/content.ts";
import { problemText, type Tree } from "../source/tree.ts";

export const configPath = ".github/countersign.yml";

/** The repository's config. Never pass the pull request's own tree. */
export async function readConfig(tree: Tree): Promise<Config> {
  const text = tree.read(configPath);
  if (typeof text === "string") return parseConfig(text, configPath);
  if (text.problem === "missing") return {};
  throw new InputError(`${configPath} ${problemText[text.problem]}`);
}

export async function parseConfig(text: string, source: string): Promise<Config> {
  const content = new Content(text, "yaml");
  const { fault, exceeds, data } = content;
  if (fault) throw new InputError(`${source}:${content.placeAt(fault.offset).line}: ${fault.message}`);
  if (exceeds) throw new InputError(`${source} ${exceeds}`);
  if (data === null) return {};

  const [{ Config }, { validate }] = await Promise.all([
    import("../contract/config.ts"),
    import("../contract/validate.ts"),
  ]);
  const config = validate(Config, data, source);
  const ids = catalogue.map(({ id }) => id);
  const unknown = Object.keys(config.rules ?? {}).find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new InputError(`${source}: ${unknownRule(unknown)}`);
  return config;
}
