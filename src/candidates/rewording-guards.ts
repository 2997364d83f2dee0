import type { PullText } from "../contract/rewording.ts";

/** GitHub's limit. */
const maxTitle = 256;
const maxGrowth = 4000;

const leadingTags =
  /^(\s*(\[[^\]]*\]:?|\((wip|draft|dnm|do not merge)\):?|(wip|draft|dnm|do not merge|revert|backport)(:|\s-)|(wip|dnm|revert|backport)(?=\s)))+/i;

const issue = /(?:[\w.-]+\/[\w.-]+)?#\d+|\bgh-\d+/.source;
const address = /(?:\b[a-z][a-z+.-]{0,20}:\/\/|\bwww\.)[^\s<>()[\]"']*[^\s<>()[\]"'.,;:!?]/.source;
/** What GitHub acts on: it closes or links an issue, notifies someone, or leads somewhere. */
const reference = new RegExp(
  `(?<![\\w.-])(?:(?:close[sd]?|fix(?:e[sd])?|resolve[sd]?):?\\s+)?(?:${issue}|${address})|(?<![\\w/])@[a-z0-9][\\w/-]*`,
  "gi",
);
const checklistItem = /^[ \t]*(?:[-*+]|\d+[.)]) \[[ x]\] .*\S/gim;
const hiddenComment = /<!--[\s\S]*?-->/g;
const fencedCode = /^(`{3,}|~{3,}).*\n[\s\S]*?\n\1/gm;
const codeSpan = /`[^`\n]+`/g;
/** Other ways to link, load or hide something. */
const markup = /\]\([^)]*\)?|^ {0,3}\[[^\]\n]+\]:.*|<[a-z!/][^>]*>?|&#?\w+;|\[(?:skip|no) \w+\]|\[\w+ skip\]/gim;
const invisible = /[^\P{Cc}\t\n]|\p{Default_Ignorable_Code_Point}/gu;

const all = (text: string, pattern: RegExp): string[] => text.match(pattern) ?? [];
const withLineFeeds = (text: string) => text.replace(/\r\n?/g, "\n");

/** What counts for GitHub and for readers. A template's `Fixes #123` in a comment closes nothing. */
const activeIn = (text: string) => text.replace(hiddenComment, "").replace(fencedCode, "").replace(codeSpan, "");

export const isSameText = (one: PullText, other: PullText) => one.title === other.title && one.body === other.body;

/** What a new text would do that the old one does not. Code spans count too: where one ends is easy to fake. */
export function additionsTo(from: PullText, to: PullText): string[] {
  const [old, now] = [from, to].map(({ title, body }) => withLineFeeds(`${title}\n\n${body}`)) as [string, string];
  const blocks = [...all(old, hiddenComment), ...all(old, fencedCode), ...all(old, codeSpan)];
  const fresh = blocks.reduce((text, block) => text.replaceAll(block, " "), now);
  const known = all(activeIn(old), reference).flatMap((it) => [it, it.replace(/^\S+\s+/, "")]);
  return [
    ...all(fresh, reference).filter((it) => !known.some((other) => other.toLowerCase() === it.toLowerCase())),
    ...[markup, checklistItem, invisible].flatMap((pattern) => all(fresh, pattern)).filter((it) => !old.includes(it)),
  ];
}

/** A model's text, with what it lost of the old one put back. Undefined if it is unfit, or no different. */
export function guarded(from: PullText, written: PullText): PullText | undefined {
  const old = withLineFeeds(from.body).trim();
  const [title, body] = [written.title.trim(), withLineFeeds(written.body).trim()];
  if (!title.replace(leadingTags, "") || /[\r\n]/.test(title) || !body || body.length > old.length + maxGrowth)
    return undefined;
  const to = { title: withTags(from.title, title), body: body === old ? from.body : withDetails(old, body) };
  return isSameText(from, to) || to.title.length > maxTitle || additionsTo(from, to).length > 0 ? undefined : to;
}

function withTags(old: string, title: string): string {
  const tags = leadingTags.exec(old)?.[0].trim() ?? "";
  const tagged = `${tags} ${title.replace(leadingTags, "").trim()}`.trim();
  const lost = all(old, reference).filter((it) => !all(tagged, reference).includes(it));
  return lost.length > 0 ? `${tagged} (${lost.join(", ")})` : tagged;
}

function withDetails(old: string, body: string): string {
  const lacks = (text: string) => (part: string) => !text.includes(part);
  const visible = old.replace(hiddenComment, "");
  const note = /^>.*(\n>.*)*/.exec(visible.trim())?.[0] ?? "";
  const checklist = all(visible.replace(fencedCode, ""), checklistItem).filter(lacks(body)).join("\n");
  const blocks = [...all(visible, fencedCode), ...all(visible, /!\[[^\]]*\]\([^)]*\)|<img [^>]*>/g)];
  const text = [...[note].filter(lacks(body)), body, ...blocks.filter(lacks(body)), checklist]
    .filter(Boolean)
    .join("\n\n");
  const kept = new Set(all(activeIn(text), reference));
  const references = [...new Set(all(activeIn(old), reference))].filter((it) => !kept.has(it));
  return [text, references.join("\n"), ...all(old, hiddenComment).filter(lacks(text))].filter(Boolean).join("\n\n");
}
