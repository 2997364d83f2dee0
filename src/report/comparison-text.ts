import type { Comparison, Standing } from "../contract/candidates.ts";
import { count } from "../contract/count.ts";
import type { Review } from "../contract/review.ts";
import { printable } from "./terminal.ts";

export function resultOf({ state, reason, passed, mended, broken, removes }: Standing, { tests }: Comparison): string {
  if (state !== "tested") return `${state === "rejected" ? "Rejected" : "Not tested"}. ${reason}`;
  return [
    `Passes ${passed} of ${count(tests, "test")}`,
    ...(passed > 0 && mended === 0 ? ["none of them fails without a fix"] : []),
    ...(broken > 0 ? [`breaks ${broken} that the pull request passes`] : []),
    ...(removes.length > 0 ? [`removes ${count(removes.length, "Blocking finding")}`] : []),
  ].join("; ");
}

export const encodedDiff = (diff: string) =>
  Buffer.from(diff)
    .toString("base64")
    .replace(/.{76}(?!$)/g, "$&\n");

/** The comparison and the recommended wording, for a terminal. The diff is not indented, so `git apply` can read it. */
export function contestText({ comparison, rewording }: Review): string[] {
  const indented = (text: string) => text.split(/\r?\n/).map((line) => `  ${line}`);
  const sections: string[][] = [];
  if (comparison) {
    const { summary, standings, notes, diff } = comparison;
    const rows = standings.flatMap((it) => [`  ${it.name}: ${it.idea}`, `    ${resultOf(it, comparison)}`]);
    sections.push([`Other fixes: ${summary}`, ...rows, ...notes.flatMap(indented)]);
    const lines = diff?.replace(/\n$/, "").split("\n") ?? [];
    if (diff && lines.every((line) => printable(line) === line))
      sections.push(["The winning diff, for `git apply`:", ...lines]);
    else if (diff) {
      sections.push(["The winning diff, for reading only:", ...lines.map((line) => `  ${line}`)]);
      sections.push(["The same, for `base64 -d | git apply`:", ...encodedDiff(diff).split("\n")]);
    }
  }
  if (rewording) {
    const { reason, to } = rewording;
    sections.push([`Recommended title and description: ${reason}`, ...indented(`${to.title}\n\n${to.body}`)]);
  }
  return sections.map((lines) => `${lines.map(printable).join("\n")}\n`);
}
