import { firstLineComment, htmlComment, lastLineComment } from "./html-comment.ts";

/** A marker of the form `<!-- name: key=value | key=value -->`, with a pattern for each value. */
function marker<K extends string>(name: string, place: "first" | "last", patterns: Record<K, RegExp>) {
  const keys = Object.keys(patterns) as K[];
  return {
    /** A value that is missing or does not fit is written `unknown`: a marker never stops a post. */
    write(values: Record<K, string | number | undefined>): string {
      const field = (key: K) => {
        const value = String(values[key] ?? "");
        return `${key}=${patterns[key].test(value) ? value : "unknown"}`;
      };
      return htmlComment(`${name}: ${keys.map(field).join(" | ")}`);
    },
    /** The fields that fit. The caller answers for who wrote `body`. */
    read(body: string): Partial<Record<K, string>> | undefined {
      const content = place === "first" ? firstLineComment(body) : lastLineComment(body);
      if (!content?.startsWith(`${name}: `)) return undefined;
      const stored = fieldsOf(content.slice(name.length + 2), "=");
      const sound = keys.filter((key) => patterns[key].test(stored.get(key) ?? ""));
      return Object.fromEntries(sound.map((key) => [key, stored.get(key)])) as Partial<Record<K, string>>;
    },
  };
}

export function fieldsOf(content: string, separator: string): Map<string, string> {
  return new Map(
    content.split(" | ").map((field) => {
      const [key = "", ...value] = field.split(separator);
      return [key, value.join(separator)];
    }),
  );
}

export const shaPattern = /^[0-9a-f]{40}([0-9a-f]{24})?$/;
const iteration = /^[0-3]$/;
const pr = /^([\w.-]+\/[\w.-]+#\d+|local)$/;

/** `subagent` is the critic's own job; `session-handoff`, a pasted verdict; `unavailable`, no critic. */
export type CriticMode = "pending" | "subagent" | "session-handoff" | "unavailable" | "invalidated";

/** The first line of the summary and of a review's body. */
export const reviewStateMarker = marker("review-state", "first", {
  "critic-mode": /^(pending|subagent|session-handoff|unavailable|invalidated)$/,
  iteration,
  pr,
});

/** The first line of a verdict. A track that is left out on reading counts as a failure. */
export const criticVerdictMarker = marker("critic-verdict", "first", {
  finding: /^(pass|warn|fail|invalidated)$/,
  graph: /^(pass|warn|fail-fabrication|na)$/,
  reconciliation: /^(pass|warn|fail|na)$/,
  coverage: /^(approve|request-expansion|needs-discussion)$/,
  iteration,
  pr,
});

/** The last line of a review's body: the event that was meant, which GitHub may have refused. */
export const eventMarker = marker("countersign-review", "last", {
  event: /^(APPROVE|REQUEST_CHANGES|COMMENT)$/,
  head: shaPattern,
});

/** The last line of a reply, so that none is made twice. */
export const replyMarker = marker("countersign-reply", "last", {
  says: /^(fixed|moved)$/,
  id: /^[a-f][0-9a-f]{9}$/,
});

/** The last line of the answer to `/review tests`, with the id of the comment that asked. */
export const checksMarker = marker("countersign-checks", "last", { command: /^\d+$/ });

/** Which critic a summary's review had. One that does not say had none. */
export const criticModeIn = (summary: string) =>
  (reviewStateMarker.read(summary)?.["critic-mode"] ?? "unavailable") as CriticMode;
