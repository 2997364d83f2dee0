import { type Command, Option } from "commander";
import { InputError } from "../contract/errors.ts";

const formats = ["text", "json", "markdown", "sarif"] as const;
export type Format = (typeof formats)[number];

export interface ModelFlags {
  model?: string;
  criticModel?: string;
}

export interface ReviewFlags extends ModelFlags {
  format: Format;
  out?: string;
  config?: string;
  only?: string[];
}

export const withFormat = (command: Command) =>
  command.addOption(new Option("--format <format>", "how to print the result").choices(formats).default("text"));

export const withCriticModel = (command: Command) =>
  command.option("--critic-model <provider:name>", "the model that tries to refute what needs judgement");

export const withReviewFlags = (command: Command) =>
  withCriticModel(withFormat(command).option("--model <provider:name>", "also ask a model, which is the critic's too"))
    .option("--out <dir>", "save the session, the draft and the review here")
    .option("--config <file>", "use this in place of .github/countersign.yml")
    .option("--only <glob>", "review only the files that match; may be repeated", (glob, globs: string[] = []) => [
      ...globs,
      glob,
    ]);

/** An empty value is most often a shell variable that was never set; as a path, it would mean the folder here. */
export function refuseEmptyValues(command: Command): void {
  const option = command.options.find((it) => [command.getOptionValue(it.attributeName())].flat().includes(""));
  if (option) throw new InputError(`The value of ${option.long} is empty.`);
  if (command.args.includes("")) throw new InputError(`An argument of \`${command.name()}\` is empty.`);
}
