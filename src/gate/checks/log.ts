import { stripVTControlCharacters } from "node:util";
import type { Check } from "./check.ts";

/** One thing that went wrong in a check: a test, or an error of a compiler or linter. */
export interface Symptom {
  test?: string;
  /** The file or package that tells it from a test of the same name. */
  place?: string | undefined;
  message: string;
  /** The text around it, in which files are named. */
  context: string;
}

export const saysNothing = /^Process completed with exit code|^The (operation|job) was cancell?ed/;
export const maxLine = 500;
/** The most that is read of what a runner says about one failure. */
export const maxDetails = 200;
const outageLines = 20;

export const linesOf = (log: string) =>
  stripVTControlCharacters(log)
    .split("\n")
    .map((line) =>
      line
        .slice(0, maxLine)
        .replace(/^\uFEFF?\d{4}-\d\d-\d\dT[\d:.]+Z /, "")
        .replace(/^##\[error\]/, "")
        .trim(),
    );

const outage =
  /No space left on device|runner has received a shutdown signal|lost communication with the server|Could not resolve host|\bEAI_AGAIN\b|toomanyrequests|API rate limit exceeded|\b50[234] (Bad Gateway|Service Unavailable|Gateway Time-?out)/i;

/** A line that blames the machine or the network. Earlier in a log, the job survived it. */
export const outageIn = ({ log = "", annotations = [] }: Check) =>
  [...annotations.map(({ message }) => message), ...lastLines(log)].find((line) => outage.test(line));

function lastLines(log: string): string[] {
  const lines = linesOf(log);
  const exit = lines.findLastIndex((line) => saysNothing.test(line));
  return lines.slice(0, exit < 0 ? undefined : exit).slice(-outageLines);
}
