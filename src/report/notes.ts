import { paragraphs } from "../markdown/sections.ts";

/** A summary with what happened while it was posted: `notes`, in Markdown, come before the folded sections. */
export function withNotes(summary: string, notes: readonly string[]): string {
  if (notes.length === 0) return summary;
  const firstFold = summary.indexOf("\n\n<details");
  const at = firstFold >= 0 ? firstFold : summary.lastIndexOf("\n\n");
  return paragraphs(summary.slice(0, at), `> [!NOTE]\n> ${notes.join("\n>\n> ")}`) + summary.slice(at);
}
