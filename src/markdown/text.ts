import type { Nodes, PhrasingContent } from "mdast";
import { type Options, toMarkdown } from "mdast-util-to-markdown";
import { onceByText } from "../contract/maps.ts";

// GitHub adds strikethrough and tables to CommonMark.
const options: Options = { unsafe: [{ character: "~" }, { character: "|" }] };

const serialise = (node: Nodes) => toMarkdown(node, options).replace(/\n$/, "");

/**
 * What GitHub turns into a mention, a link, an emoji or a formula after it has parsed the Markdown, so that no
 * backslash helps, and what a runner reads as a command. Only code is left alone.
 */
const actedOn = /[@$]|#\d|gh-\d|:\/\/|www\.|::|:[\w+-]+:|\b(?=[a-f]*\d)[0-9a-f]{7,40}\b/i;

/** Control characters and those that reorder text, which can hide words or drive a terminal. */
const unprintable = /[^\P{Cc}\t\n]|\p{Cs}|[\u202a-\u202e\u2066-\u2069]/gu;

const zeroWidthSpace = "\u200b";

/** A runner obeys `##[…]` anywhere in a line of its log, code or not. */
const printable = (text: string) => text.replace(unprintable, "\ufffd").replaceAll("##[", `##${zeroWidthSpace}[`);

function oneLine(text: string, limit: number): string {
  const line = text.replace(/\s+/g, " ").trim();
  return printable(line.length > limit ? `${line.slice(0, limit).replace(/\p{Cs}$/u, "")}…` : line);
}

/** Anyone's text as a code span. */
export const code = (text: string, limit = 300) =>
  serialise({ type: "inlineCode", value: oneLine(text, limit) || " " });

/** Anyone's text as one line of Markdown. Names in backticks stay code; nothing else has any effect. */
export const prose = (text: string, limit = 1500) => escapeLine(oneLine(text, limit));

// Findings repeat their rules' names, quotes and fixes.
const escapeLine = onceByText((line) => {
  const children: PhrasingContent[] = [];
  const add = (type: "text" | "inlineCode", value: string) => {
    const last = children.at(-1);
    // Two code spans side by side would read as one with a longer delimiter.
    if (last?.type === type) last.value = printable(last.value + value);
    else if (value) children.push({ type, value });
  };
  // Each code span gives two parts: its delimiter, and its text.
  for (const [index, part] of line.split(codeSpan).entries()) {
    if (index % 3 === 1) continue;
    if (index % 3 === 2) add("inlineCode", part.replace(/^ (.+) $/, "$1"));
    else {
      for (const word of part.split(/( )/).filter(Boolean)) {
        const [, before = "", core = "", after = ""] = actedOn.test(word) ? (punctuated.exec(word) ?? []) : ["", word];
        if (before) add("text", before);
        if (core) add("inlineCode", core);
        if (after) add("text", after);
      }
    }
  }
  return serialise({ type: "paragraph", children });
});

/** A name that holds a backtick stands between longer runs of them. */
const codeSpan = /(?<!`)(`+)(?!`)(.+?)(?<!`)\1(?!`)/;

const punctuated = /^([("']*)(.+?)([)"',;.]*)$/s;

/** Anyone's text in a fence that it cannot close. */
export function codeBlock(text: string, lang = ""): string {
  const value = printable(text.replace(/\r\n?/g, "\n")).replace(/^([^\S\n]*):(?=:)/gm, `$1:${zeroWidthSpace}`);
  return serialise({ type: "code", lang, value });
}

/** Whether `codeBlock` gives this text back unchanged. */
export const survivesFence = (text: string) => codeBlock(text).includes(text);

/** `label` is Markdown. Without a web address, it stays a label. */
export function link(label: string, url: string | undefined): string {
  if (!url || !/^https?:\/\//.test(url)) return label;
  const encode = (character: string) => Buffer.from(character).toString("hex").toUpperCase().replace(/../g, "%$&");
  return `[${label}](${url.replace(/[^\w.:/?=#%+@-]|#(?=#)/gu, encode)})`;
}
