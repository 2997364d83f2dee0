import type { Nodes, Root } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { gfmFromMarkdown } from "mdast-util-gfm";
import { gfm } from "micromark-extension-gfm";
import { maxBodyLength } from "../contract/html-comment.ts";

export interface Hazard {
  kind: "mention" | "issue-link" | "link" | "image" | "html" | "marker" | "open-fence" | "command" | "length";
  text: string;
}

const mention = /(?<![\w/])@[a-z0-9][\w/-]*/i;
const issueLink = /#\d+|\bgh-\d+/i;
const fold = /^(<details( open)?><summary>[^<>@#&]*<\/summary>|<\/details>)$/;
const comment = /^<!--((?!--!?>|\n).)*-->$/s;

/**
 * Reads a final body as GitHub would, and lists what it would act on. It shares nothing with the code that escapes.
 * Links may lead only to `addresses` or below them; markers may stand only on the first and last lines.
 */
export function hazardsIn(body: string, addresses: readonly string[] = []): Hazard[] {
  const hazards: Hazard[] = [];
  const report = (kind: Hazard["kind"], text: string | false | undefined) =>
    text && hazards.push({ kind, text: text.slice(0, 80) });
  // A last paragraph of our own shows whether a fence or an HTML block was left open.
  const root: Root = fromMarkdown(`${body}\n\nend`, { extensions: [gfm()], mdastExtensions: [gfmFromMarkdown()] });
  report("open-fence", root.children.pop()?.type !== "paragraph" && "the body ends inside a block");
  const edges: (Nodes | undefined)[] = [root.children[0], root.children.at(-1)];

  const visit = (node: Nodes): void => {
    if (node.type === "text") {
      report("mention", mention.exec(node.value)?.[0]);
      report("issue-link", issueLink.exec(node.value)?.[0]);
    } else if (node.type === "link") {
      report("link", !leadsTo(decoded(node.url), addresses) && (node.url || "empty"));
    } else if (node.type === "definition" || node.type === "footnoteDefinition") report("link", node.identifier);
    else if (node.type === "image" || node.type === "imageReference") report("image", node.alt || "image");
    else if (node.type === "html" && comment.test(node.value)) report("marker", !edges.includes(node) && node.value);
    else if (node.type === "html") report("html", !fold.test(node.value) && node.value);
    if ("children" in node) node.children.forEach(visit);
  };
  visit(root);
  report("command", /^[^\S\r\n]*::.*|##\[.*/m.exec(body)?.[0]);
  report("length", body.length > maxBodyLength && `${body.length} characters`);
  return hazards;
}

/** A plan has an address for each thread, and as many bodies, so each list is indexed once. */
const indexes = new WeakMap<readonly string[], Set<string>>();

function leadsTo(url: string, addresses: readonly string[]): boolean {
  const allowed = indexes.get(addresses) ?? new Set(addresses.map(decoded));
  indexes.set(addresses, allowed);
  const above = [...url.matchAll(/\//g)].flatMap(({ index }) => [url.slice(0, index), url.slice(0, index + 1)]);
  return [url, ...above].some((address) => allowed.has(address));
}

/** With `..` resolved, and one spelling for each character. */
const decoded = (url: string) =>
  (URL.canParse(url) ? new URL(url).href : url).replace(/%[0-7][0-9a-f]/gi, decodeURIComponent);
