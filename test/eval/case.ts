import type { Config } from "../../src/contract/config.ts";
import type { Track } from "../../src/contract/draft.ts";
import { property } from "../../src/rules/sample.ts";
import { type Edit, sampleWith } from "../support/rule-tester.ts";

/** A fault that a review should report. */
export interface Fault {
  /** Any of these will do; the first fits best. */
  rules: readonly string[];
  file: string;
  /** Text on the fault's first line. */
  at: string;
  /** How many lines the fault takes. A finding may stand on any of them. */
  lines?: number;
  /** The sentence that it breaks, for a guideline. */
  guideline?: string;
}

export interface Case {
  name: string;
  before: Record<string, string>;
  after: Record<string, string>;
  config?: Config;
  /** All of them: any other new finding counts as false. */
  faults: Fault[];
  track?: Track;
}

/** An edit of the sample service. That it extends a published version is not what these cases are about. */
export const inSample = (...edits: Edit[]) => ({
  before: sampleWith(),
  after: sampleWith(...edits),
  config: { rules: { "VERSION-NOT-EXTENDED": "off" } } satisfies Config,
});

export const newProperty = (name: string, description: string, schema: object = { type: "string" }): Edit => ({
  at: property("WidgetProperties", name),
  value: { ...schema, description },
});

/** An edit of one source file. */
export const inFile = (file: string, before: string, edit: (text: string) => string) => ({
  before: { [file]: before },
  after: { [file]: edit(before) },
});

export function linesOf({ after }: Case, { file, at, lines = 1 }: Fault): { first: number; last: number } {
  const first = (after[file] ?? "").split("\n").findIndex((line) => line.includes(at)) + 1;
  if (first === 0) throw new Error(`${file} has no line with ${at}`);
  return { first, last: first + lines - 1 };
}
