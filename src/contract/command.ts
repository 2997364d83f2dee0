import { closest, distance } from "fastest-levenshtein";
import { type Platforms, parseReviewArguments, type ReviewCommand } from "./review-command.ts";

export type Command =
  | ReviewCommand
  | { kind: "tests" | "cancel" | "skip-critic" | "help" }
  | { kind: "dismiss" | "override"; id: string; reason: string }
  | { kind: "apply"; ids: string[] }
  | { kind: "verdict"; text: string }
  /** `answer` is one line of Markdown, safe to post. */
  | { kind: "invalid"; answer: string };

const verbs = ["tests", "dismiss", "apply", "cancel", "override", "verdict", "skip-critic", "help"];
const maxReasonLength = 500;

const invalid = (problem: string): Command => ({ kind: "invalid", answer: `${problem} See \`/review help\`.` });

/** A commenter's word, cut down to what is harmless in a code span. */
const quoted = (word: string) => `\`${word.slice(0, 40).replace(/[^\w./*=-]/g, "?")}\``;

const idIn = (word: string) => /^`?([a-f][0-9a-f]{9})`?[,:]?$/.exec(word.toLowerCase())?.[1];

/** Undefined for a comment that is no command. The command is the first line; ids, a reason or a verdict may run on. */
export function parseCommand(comment: string, platforms: Platforms = {}): Command | undefined {
  const rest = /^\s*\/review(?=\s|$)(.*)$/is.exec(comment)?.[1];
  if (rest === undefined) return undefined;
  const [line = ""] = rest.split(/[\r\n]/, 1);
  const [first = "", ...words] = line.trim().split(/\s+/);
  const verb = first.toLowerCase();
  const afterVerb = rest.trimStart().slice(first.length).trim();
  switch (verb) {
    case "tests":
    case "cancel":
    case "skip-critic":
    case "help":
      return words.length > 0 ? invalid(`\`/review ${verb}\` takes nothing after it.`) : { kind: verb };
    case "dismiss":
    case "override":
      return parseRuling(verb, afterVerb);
    case "apply": {
      // Ids on later lines count too: without them, this would release everything.
      const names = afterVerb.split(/[\s,]+/).filter(Boolean);
      const wrong = names.find((name) => !idIn(name));
      if (wrong) return invalid(`${quoted(wrong)} is not an id from the summary.`);
      return { kind: verb, ids: [...new Set(names.flatMap((name) => idIn(name) ?? []))] };
    }
    case "verdict":
      return afterVerb ? { kind: verb, text: afterVerb } : invalid("Paste the verdict after `/review verdict`.");
  }
  const parsed = parseReviewArguments(line, platforms);
  if ("kind" in parsed) return parsed;
  if ("needsValue" in parsed) return invalid(`${quoted(parsed.needsValue)} needs a value.`);
  const word = parsed.unknown.slice(0, 40).toLowerCase();
  const nearest = closest(word, [...verbs, ...parsed.known]);
  const hint = distance(word, nearest) <= 2 && nearest !== word ? ` Did you mean ${quoted(nearest)}?` : "";
  return invalid(`${quoted(parsed.unknown)} is not understood there, so nothing was started.${hint}`);
}

function parseRuling(kind: "dismiss" | "override", text: string): Command {
  const [word = "", ...words] = text.split(/\s+/);
  const id = idIn(word);
  const reason = words.join(" ");
  if (!id || !reason) return invalid(`Write \`/review ${kind} ID REASON\`, with the id that the finding shows.`);
  if (reason.length > maxReasonLength) return invalid(`Keep the reason within ${maxReasonLength} characters.`);
  return { kind, id, reason };
}
