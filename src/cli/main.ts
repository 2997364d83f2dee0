#!/usr/bin/env node
import { setFlagsFromString } from "node:v8";
import { Command, Option } from "commander";
import packageJson from "../../package.json" with { type: "json" };
import { explainFailure } from "./failure.ts";
import { refuseEmptyValues, withCriticModel, withFormat, withReviewFlags } from "./flags.ts";

/** Loads a command's code only when it runs; the command returns the exit status. */
const run =
  <Args extends unknown[]>(load: () => Promise<{ default: (...args: Args) => Promise<number> }>) =>
  async (...args: Args) => {
    const command = await load();
    // A review ends before inlining pays for its compiling, which takes a core. Set any sooner, it slows the loading.
    setFlagsFromString("--no-turbo-inlining");
    process.exitCode = await command.default(...args);
  };

const program = new Command("countersign")
  .description("Reviews pull requests and reports only what it can prove.")
  .version(packageJson.version)
  .exitOverride()
  .hook("preAction", async (_, command) => {
    refuseEmptyValues(command);
    const { out } = command.opts();
    if (out) (await import("../stages/saved.ts")).checkSaveable(out);
  })
  .addHelpText(
    "after",
    "\nExit status: 0 nothing new is Blocking; 1 something is; 2 bad call or input; 3 incomplete or invalidated.",
  );

withReviewFlags(program.command("review"))
  .description("review the work tree, two commits, two folders or a pull request")
  .argument("[pull-request]", "OWNER/REPO#N or its URL; it is only read")
  .option("--base <ref>", "compare with the merge base of this (default: the default branch)")
  .option("--head <ref>", "review this commit (default: the work tree)")
  .option("--before <dir>", "the folder as it was")
  .option("--after <dir>", "the folder as it is")
  .option("--all", "review a change that is past the size guardrail")
  .option("--run-tests", "also run the test gate; this runs the code under review")
  .option("--platform <name>", "with --run-tests, run the suites of this platform (default: the config's)")
  .action(run(() => import("./review.ts")));

withReviewFlags(program.command("check"))
  .description("check files or folders, counting everything as new")
  .argument("<path...>")
  .action(run(() => import("./check.ts")));

withFormat(program.command("diff"))
  .description("compare two specs or version folders: the breaking changes, and a changelog of the rest")
  .argument("<old>")
  .argument("<new>")
  .option("--out <dir>", "save the session, the draft and the review here")
  .option("--config <file>", "use this in place of .github/countersign.yml")
  .action(run(() => import("./diff.ts")));

withCriticModel(withFormat(program.command("critic")))
  .description("check a review that was saved with --out again, and print the verdict")
  .argument("<dir>")
  .action(run(() => import("./critic.ts")));

program
  .command("post")
  .description("show what a saved review of a pull request would post, ask, and post it")
  .argument("<dir>")
  .action(run(() => import("./post.ts")));

program
  .command("graph")
  .description("draw the resources, the operations and the flow of secrets, in Mermaid")
  .argument("<path...>")
  .option("--view <name>", "print only this one: resource, operation or sensitive-data")
  .option("--config <file>", "use this in place of .github/countersign.yml")
  .action(run(() => import("./graph.ts")));

program
  .command("gate")
  .description("run the changed tests without the fix and with it; this runs the code under review")
  .option("--base <ref>", "compare with the merge base of this (default: the default branch)")
  .option("--head <ref>", "test this commit (default: the work tree)")
  .option("--platform <name>", "run the suites of this platform (default: the config's)")
  .option("--config <file>", "use this in place of .github/countersign.yml")
  .addOption(new Option("--format <format>", "how to print the result").choices(["text", "json"]).default("text"))
  .addHelpText("after", "\nExit status: 0 PASSED or SKIPPED; 1 FAILED; 2 bad call or input; 3 INCONCLUSIVE.")
  .action(run(() => import("./gate.ts")));

program
  .command("rules")
  .description("list the rules, or show one with its examples")
  .argument("[id]")
  .addOption(
    new Option("--format <format>", "how to print the result").choices(["text", "json", "markdown"]).default("text"),
  )
  .action(run(() => import("./rules.ts")));

program
  .command("init")
  .description("write the workflows and a config for the repository here; overwrites nothing")
  .requiredOption("--from <OWNER/REPO@REF>", "the copy of Countersign on GitHub that the workflows call")
  .action(run(() => import("./init.ts")));

// A reader such as `head` may stop early.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code !== "EPIPE") process.exit(explainFailure(error));
});

try {
  await program.parseAsync();
} catch (error) {
  process.exitCode = explainFailure(error);
}
