import { type Command, Option } from "commander";

const formats = ["text", "json", "markdown", "sarif"] as const;
export type Format = (typeof formats)[number];

export interface ReviewFlags {
  format: Format;
  out?: string;
  config?: string;
  only?: string[];
}

export const withFormat = (command: Command) =>
  command.addOption(new Option("--format <format>", "how to print the result").choices(formats).default("text"));

export const withReviewFlags = (command: Command) =>
  withFormat(command)
    .option("--out <dir>", "save the session, the draft and the review here")
    .option("--config <file>", "use this in place of .github/countersign.yml")
    .option("--only <glob>", "review only the files that match; may be repeated", (glob, globs: string[] = []) => [
      ...globs,
      glob,
    ]);
