import type { Mark } from "../contract/graph.ts";
import { mermaidText } from "../markdown/mermaid.ts";

/** Dark text on a light fill reads in GitHub's light and dark themes alike. */
const styles = {
  added: "fill:#dafbe1,stroke:#1a7f37,color:#1f2328",
  changed: "fill:#fff8c5,stroke:#9a6700,color:#1f2328",
  removed: "fill:#ffebe9,stroke:#cf222e,color:#1f2328,stroke-dasharray:4 3",
  leak: "fill:#ffebe9,stroke:#cf222e,color:#1f2328,stroke-width:2px",
  external: "fill:#f6f8fa,stroke:#8c959f,color:#1f2328,stroke-dasharray:4 3",
};
export type Style = keyof typeof styles;

export const styleOf = (mark: Mark | undefined) => (mark === "examples-only" ? undefined : mark);

const shapes = { box: ["[", "]"], round: ["(", ")"], hexagon: ["{{", "}}"] } as const;
export type Shape = keyof typeof shapes;

/** Mermaid otherwise wraps labels at 200 pixels, in the middle of names. */
const layout = {
  wrappingWidth: 640,
  nodeSpacing: 16,
  rankSpacing: 64,
  padding: 8,
  subGraphTitleMargin: { top: 4, bottom: 12 },
};

const quoted = (lines: readonly string[]) => `"${lines.map(mermaidText).join("<br>")}"`;

/** Mermaid source, line by line. Ids are its own, and users' text only ever stands in labels. */
export class Flowchart {
  private readonly lines: string[];
  private readonly used = new Set<Style>();
  private ids = 0;
  links = 0;

  constructor(header: string) {
    this.lines = [header, `%%{init: ${JSON.stringify({ flowchart: layout })}}%%`];
  }

  node(lines: readonly string[], shape: Shape = "box", style?: Style): string {
    const [id, [open, close]] = [`n${++this.ids}`, shapes[shape]];
    if (style) this.used.add(style);
    this.lines.push(`${id}${open}${quoted(lines)}${close}${style ? `:::${style}` : ""}`);
    return id;
  }

  link(from: string, arrow: "-->" | "---" | "-.->" | "==>" | "~~~", to: string, label: readonly string[] = []): void {
    this.links++;
    this.lines.push(`${from} ${arrow}${label.length > 0 ? `|${quoted(label)}|` : ""} ${to}`);
  }

  /** A titled box that is laid out from left to right. */
  subgraph(title: string, fill: () => void): string {
    const id = `g${++this.ids}`;
    this.lines.push(`subgraph ${id}[${quoted([title])}]`, "direction LR");
    fill();
    this.lines.push("end", `style ${id} fill:none,stroke:#8c959f`);
    return id;
  }

  /** In a top-down chart, puts these below one another. */
  stack(ids: readonly string[]): void {
    for (const [index, id] of ids.slice(1).entries()) this.link(ids[index] ?? id, "~~~", id);
  }

  toString(): string {
    return `${[...this.lines, ...Array.from(this.used, (name) => `classDef ${name} ${styles[name]}`)].join("\n  ")}\n`;
  }
}

/** The first of many lines, and how many are left out. */
export const atMost = (lines: readonly string[], most: number) =>
  lines.length > most ? [...lines.slice(0, most - 1), `and ${lines.length - most + 1} more`] : [...lines];
