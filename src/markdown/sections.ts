import { count } from "../contract/count.ts";
/** A part of a report that can be cut short, item by item. Everything but `title` is Markdown. */
export interface Section {
  /** Our own plain words. With a title the section folds; without one it is always in view. */
  title?: string;
  /** Starts unfolded. */
  open?: boolean;
  intro?: string;
  /** Most important first. A section without any is left out. */
  items: readonly string[];
  /** Items are blocks of their own, not lines of a list. */
  blocks?: boolean;
}

export const paragraphs = (...blocks: (string | false | undefined)[]) => blocks.filter(Boolean).join("\n\n");

export const caution = (text: string) => `> [!CAUTION]\n> ${text}`;

/**
 * Renders the sections within `limit` characters. Each gets an equal share of what the shorter ones leave, so a long
 * one never pushes another out. `rest` says where the items that were cut can be read.
 */
export function fitSections(sections: readonly Section[], limit: number, rest = ""): string {
  const parts = sections
    .filter(({ items }) => items.length > 0)
    .map((section) => ({ section, text: render(section, section.items.length, rest) }));
  let left = limit;
  for (const [index, part] of parts.toSorted((a, b) => a.text.length - b.text.length).entries()) {
    const share = left / (parts.length - index) - 2;
    if (part.text.length > share) part.text = shorten(part.section, share, rest);
    left -= part.text.length + 2;
  }
  return paragraphs(...parts.map(({ text }) => text));
}

function shorten(section: Section, limit: number, rest: string): string {
  let room = limit - render(section, 0, rest).length;
  if (room < 0) return "";
  let kept = 0;
  for (const item of section.items) {
    room -= item.length + "\n\n- ".length;
    if (room < 0) break;
    kept++;
  }
  return render(section, kept, rest);
}

function render({ title, open, intro, items, blocks }: Section, kept: number, rest: string): string {
  const shown = items.slice(0, kept);
  const body = paragraphs(
    intro,
    blocks ? paragraphs(...shown) : shown.map((item) => `- ${item}`).join("\n"),
    kept < items.length && `Left out for lack of room: ${count(items.length - kept, "item")}. ${rest}`.trimEnd(),
  );
  return title ? paragraphs(`<details${open ? " open" : ""}><summary>${title}</summary>`, body, "</details>") : body;
}
