import type { TSchema } from "@sinclair/typebox";
import type { Config } from "../contract/config.ts";
import { InputError } from "../contract/errors.ts";
import { Content } from "../source/content.ts";
import { lineIn, notUtf8, undecodable } from "../source/encoding.ts";
import { isObject, type Json } from "../source/json.ts";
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
  const { exceeds, data } = content;
  if (exceeds) throw new InputError(`${source} ${exceeds}`);
  const fault = content.fault ?? content.lost;
  if (fault) {
    const advice = fault.message.includes("alias") ? "; put a glob that starts with `*` in quotes" : "";
    throw new InputError(`${lineIn(source, content, content.placeAt(fault.offset).line)}: ${fault.message}${advice}`);
  }
  if (data === null) return {};
  if (JSON.stringify(data).includes(undecodable)) throw new InputError(notUtf8(source, content));

  const [{ Config }, { validate }] = await Promise.all([
    import("../contract/config.ts"),
    import("../contract/validate.ts"),
  ]);
  const at = (pointer: string) => lineIn(source, content, content.locate(pointer).line);
  const config = validate(Config, withoutEmptyKeys(Config, data), at);
  if (!config.rules) return config;
  const [{ catalogue }, { unknownRule }] = await Promise.all([
    import("../rules/catalogue.ts"),
    import("../rules/unknown-rule.ts"),
  ]);
  const ids = catalogue.map(({ id }) => id);
  const unknown = Object.keys(config.rules).find((id) => !ids.includes(id));
  if (unknown !== undefined) throw new InputError(`${at(`/rules/${unknown}`)}: ${unknownRule(unknown)}`);
  return config;
}

/** A known key whose entries are all commented out has no value, and says nothing. */
function withoutEmptyKeys({ properties }: TSchema, data: Json | undefined): unknown {
  if (!properties || !isObject(data)) return data;
  return Object.fromEntries(
    Object.entries(data).flatMap(([key, value]) => {
      if (!Object.hasOwn(properties, key)) return [[key, value]];
      return value === null ? [] : [[key, withoutEmptyKeys(properties[key], value)]];
    }),
  );
}
