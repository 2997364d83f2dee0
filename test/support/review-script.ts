import type { ModelRequest, Reply, Script } from "./model-server.ts";

/** What a scripted model says to each kind of question in a review. By default it finds nothing, and concurs. */
export interface Roles {
  /** Each pass is answered with those that cite one of its rules, and a file that it was shown. */
  findings?: Proposed[] | ((request: ModelRequest) => Reply);
  ruling?: (request: ModelRequest) => Reply;
  misses?: object[];
  reading?: string;
  /** To the questions about threads. */
  yes?: (request: ModelRequest) => boolean;
}

export interface Proposed {
  rule: string;
  file: string;
  [field: string]: unknown;
}

export const ruling = (verdict: "concur" | "dispute" | "refute", confidence = "high"): Reply => ({
  json: { reason: "The lines show it.", verdict, confidence },
});

export const asking = (requests: readonly ModelRequest[], key: "findings" | "verdict" | "misses" | "reading" | "yes") =>
  requests.filter(({ wants }) => wants.includes(key));

export const reviewScript =
  ({ findings = [], ruling: rule = () => ruling("concur"), misses = [], reading = "A fix.", yes }: Roles): Script =>
  (request) => {
    const { wants, instructions, material } = request;
    if (wants.includes("verdict")) return rule(request);
    if (wants.includes("misses")) return { json: { misses } };
    if (wants.includes("reading")) return { json: { reading } };
    if (wants.includes("yes")) return { json: { reason: "So it reads.", yes: yes?.(request) ?? false } };
    if (typeof findings === "function") return findings(request);
    const own = findings.filter(({ rule, file }) => instructions.includes(`\n${rule}: `) && material.includes(file));
    return { json: { findings: own } };
  };

/** A finding on the first line of `text` that holds `needle`. */
export function proposed(rule: string, file: string, text: string, needle: string, more: object = {}): Proposed {
  const lines = text.split(/\r?\n/);
  const index = lines.findIndex((line) => line.includes(needle));
  if (index < 0) throw new Error(`${file} has no line with ${needle}`);
  const scenario = "With an empty cart it gives NaN.";
  return {
    rule,
    file,
    line: index + 1,
    quote: lines[index],
    message: "It is wrong.",
    severity: "blocking",
    scenario,
    ...more,
  };
}
