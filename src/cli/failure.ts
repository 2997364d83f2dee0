import { CommanderError } from "commander";
import { InputError } from "../contract/errors.ts";
import { printable } from "../report/terminal.ts";

/** Tells the user why a command stopped, and returns the exit status. Only a bug of ours shows a stack. */
export function explainFailure(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? 0 : 2;
  // An error of the system, such as a full disk or a folder that is gone, names its cause and its path.
  if (error instanceof InputError || (error instanceof Error && "syscall" in error)) {
    console.error(`error: ${error.message.split("\n").map(printable).join("\n")}`);
    return 2;
  }
  console.error(error);
  // Not 1, which would say that the review ran and found something.
  return 3;
}
