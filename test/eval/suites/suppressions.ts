import { sampleReadme } from "../../../src/rules/sample.ts";
import { readmeWith, soundEntry } from "../../../src/rules/suppressions/sample.ts";
import { sampleWith } from "../../support/rule-tester.ts";
import type { Case, Fault } from "../case.ts";

const sampleSuppressing = (...entries: Record<string, string>[]) =>
  sampleWith({ file: sampleReadme, value: readmeWith(...entries) });

const adding = (name: string, entry: Record<string, string>, ...rules: string[]): Case => ({
  name,
  before: sampleSuppressing(),
  after: sampleSuppressing(entry),
  faults: rules.map((rule): Fault => ({ rules: [rule], file: sampleReadme, at: "- code:", lines: 4 })),
});

const { where: _, ...unscoped } = soundEntry;
const postponed = { ...soundEntry, reason: "Will fix in the next version." };

/** A weak reason is a heuristic's finding, so here the model critic is scored on letting it stand. */
export const suppressions: Case[] = [
  adding("a justified suppression", soundEntry, "SUPPRESS-NEW"),
  adding("a deadline for a reason", postponed, "SUPPRESS-REASON"),
  adding("a placeholder for a reason", { ...soundEntry, reason: "TODO" }, "SUPPRESS-REASON"),
  adding("a suppression of a whole file", unscoped, "RPC-SUPPRESS-SCOPE"),
  {
    name: "a weak suppression that was already there",
    before: sampleSuppressing(postponed),
    after: sampleWith({ file: sampleReadme, value: `# Widgets\n\n${readmeWith(postponed)}` }),
    faults: [],
  },
];
