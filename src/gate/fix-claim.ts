import type { Config } from "../contract/config.ts";

export interface Described {
  title: string;
  body: string;
  /** Its own, and those of the issues that it closes. */
  labels: readonly string[];
}

const defaultBugLabels = ["bug", "regression", "type: bug", "kind/bug", "t/bug", "i/regression", "p/0", "p/1"];
const fixTitle = /^\s*(\[[^\]]*\]\s*)*([\w./-]+:\s+)?(bug-?|hot-?)?fix(e[sd])?(?![\w-])/i;
const closingKeyword =
  /\b(close[sd]?|fix(e[sd])?|resolve[sd]?):?\s+(([\w.-]+\/[\w.-]+)?#\d|https?:\/\/\S+\/issues\/\d)/i;

/** Whether a pull request or a commit says that it fixes a bug. */
export function claimsFix({ title, body, labels }: Described, config: Config): boolean {
  const bugLabels = new Set((config["bug-labels"] ?? defaultBugLabels).map((label) => label.toLowerCase()));
  // Templates show `Fixes #123` in a comment.
  const visible = `${title}\n${body}`.replace(/<!--[\s\S]*?(-->|$)/g, "");
  return (
    labels.some((label) => bugLabels.has(label.toLowerCase())) || fixTitle.test(title) || closingKeyword.test(visible)
  );
}
