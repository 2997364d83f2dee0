import type { Documents } from "../source/documents.ts";

const minReason = 20;
const minQuote = 15;

const dismissive =
  /(?<![\p{L}\d])(existing pattern|reviewer says ok|will fix later|n\/a|none|tbd|wontfix|ignore|looks fine|is correct|is wrong|disagree)(?![\p{L}\d])/iu;
const quotes = /"([^"]*)"|“([^”]*)”/g;
const anchors = /(?<=^|[\s(`])([^\s(`"]+\.md):L(\d+)(?:-L(\d+))?/gi;

export interface Grounds {
  /** The statement of the finding's rule. */
  statement: string;
  /** Where an anchor must lead: the default branch or the base, never the pull request. */
  documents: Documents;
  /** The one kind of ground that will do, if it matters which. */
  needs?: "quote" | "anchor" | undefined;
}

// A comment is often typed without the statement's backticks, and wrapped.
const plain = (text: string) => text.replaceAll("`", "").replace(/\s+/g, " ").trim();

/** What is wrong with a maintainer's reason for overruling the critic; undefined if nothing is. */
export function faultInOverrideReason(text: string, { statement, documents, needs }: Grounds): string | undefined {
  const reason = plain(text);
  if (reason.length < minReason) return `A reason needs at least ${minReason} characters.`;

  const quoted = Array.from(reason.matchAll(quotes), ([whole, straight, curly]) => ({
    whole,
    words: (straight ?? curly ?? "").trim(),
  }));
  const trueQuotes = quoted.filter(({ words }) => words.length >= minQuote && plain(statement).includes(words));
  const trueAnchors = [...reason.matchAll(anchors)].filter(([, file = "", first, last = first]) => {
    const lines = documents.get(file)?.content.lineCount ?? 0;
    return Number(first) >= 1 && Number(first) <= Number(last) && Number(last) <= lines;
  });

  // Only real quotes and anchors are exempt, or quotation marks would get any phrase past the list.
  const exempt = [...trueQuotes.map(({ whole }) => whole), ...trueAnchors.map(([whole]) => whole)];
  const phrase = dismissive.exec(exempt.reduce((rest, part) => rest.replace(part, " "), reason))?.[0];
  if (phrase) return `\`${phrase}\` says nothing that can be checked. Say what the rule requires here.`;

  const quote = `at least ${minQuote} characters of the rule's statement, in double quotes`;
  const anchor = "lines that exist in a Markdown file of the repository, as in `docs/guidelines.md:L10-L12`";
  if (needs === "quote") return trueQuotes.length > 0 ? undefined : `The reason must hold ${quote}.`;
  if (needs === "anchor") return trueAnchors.length > 0 ? undefined : `The reason must cite ${anchor}.`;
  return exempt.length > 0 ? undefined : `The reason must hold ${quote}, or cite ${anchor}.`;
}
