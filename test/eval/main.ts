import { Argument, Command } from "commander";
import type { ModelFlags } from "../../src/cli/flags.ts";
import { modelsFor } from "../../src/cli/models.ts";
import { InputError } from "../../src/contract/errors.ts";
import { heading, row } from "../bench/tables.ts";
import { wholeNumber } from "../support/whole-number.ts";
import { columns, scoresOf } from "./score.ts";
import { suites } from "./suites/index.ts";
import { type Trial, tryCase } from "./trial.ts";

const command = new Command("npm run eval --")
  .description("Scores reviews of made-up changes, and prints Markdown. With no model, it scores the rules alone.")
  .addArgument(new Argument("[suites...]", "default: all").choices(Object.keys(suites)))
  .option("--model <provider:name>", "at COUNTERSIGN_MODEL_URL, with COUNTERSIGN_MODEL_KEY")
  .option("--critic-model <provider:name>", "if it is another")
  .option("--repeats <n>", "reviews of each case", wholeNumber, 3)
  .parse();
const { repeats, ...flags } = command.opts<ModelFlags & { repeats: number }>();
await modelsFor(flags, {}).catch((error) => {
  if (error instanceof InputError) command.error(error.message, { exitCode: 2 });
  throw error;
});

const all: Trial[][] = [];
const remarks = new Set<string>();
console.log(heading(`${flags.model ?? "No model"}; each case reviewed ${repeats} times`, "Suite", ...columns));
for (const [suite, cases] of Object.entries(suites)) {
  if (command.args.length > 0 && !command.args.includes(suite)) continue;
  for (const example of cases) {
    const trials: Trial[] = [];
    while (trials.length < repeats) trials.push(await tryCase(example, (config) => modelsFor(flags, config)));
    all.push(trials);
    const remark = (text: string) => remarks.add(`- ${suite}, ${example.name}: ${text}`);
    for (const { results, broken, review } of trials) {
      for (const { verdict, what } of results) if (verdict !== "found") remark(`${verdict}: ${what}`);
      for (const check of broken) remark(`not true that ${check}`);
      for (const { part, reason } of review.failures) remark(`${part}: ${reason}`);
      if (broken.length > 0) process.exitCode = 1;
    }
  }
  console.log(row(suite, ...scoresOf(all.slice(-cases.length))));
}
const usage = all.flat().flatMap(({ review }) => review.usage ?? []);
const tokens = usage.reduce((sum, { inputTokens, outputTokens }) => sum + inputTokens + outputTokens, 0);
console.log([row("all", ...scoresOf(all)), "", `Tokens: ${tokens}`, "", ...remarks].join("\n").trimEnd());
