import { utf16Fault } from "./encoding.ts";
import { type Json, keysOfPointer } from "./json.ts";
import { exceededLimit } from "./limits.ts";
import { memberOutline, type Outline, type Parsed, type SyntaxFault } from "./outline.ts";
import { parseJson } from "./parse-json.ts";
import { parseYaml } from "./parse-yaml.ts";

export interface Place {
  line: number;
  column: number;
  excerpt: string;
}

const maxExcerpt = 400;

/** A file's text, with its lines, its data and the positions in it, each worked out once and only when asked for. */
export class Content {
  #parsed?: Parsed;
  #outline?: Outline;
  #lineStarts?: number[];

  constructor(
    readonly text: string,
    readonly format: "json" | "yaml",
  ) {}

  /** Undefined when the text has a `fault` or `exceeds` a limit. */
  get data(): Json | undefined {
    return "data" in this.parsed ? this.parsed.data : undefined;
  }

  get fault(): SyntaxFault | undefined {
    return "fault" in this.parsed ? this.parsed.fault : undefined;
  }

  /** YAML: what `data` passes over, a repeated key or a second document. */
  get lost(): SyntaxFault | undefined {
    return "data" in this.parsed ? this.parsed.lost : undefined;
  }

  get exceeds(): string | undefined {
    return "exceeds" in this.parsed ? this.parsed.exceeds : undefined;
  }

  get outline(): Outline {
    this.#outline ??= "outline" in this.parsed ? this.parsed.outline() : { start: 0 };
    return this.#outline;
  }

  /** False spares a walk of the whole outline in search of a key that stands twice. */
  get mayRepeatKeys(): boolean {
    return "data" in this.parsed && this.parsed.mayRepeatKeys();
  }

  get lineCount(): number {
    return this.lineStarts.length;
  }

  /** Without its line ending. Lines count from 1. */
  line(number: number): string | undefined {
    const start = this.lineStarts[number - 1];
    return start === undefined ? undefined : this.text.slice(start, this.lineStarts[number]).replace(/\r?\n$/, "");
  }

  /** Where the key of the value at `pointer` stands, or failing that the nearest key above it. */
  locate(pointer: string): Place {
    let outline = this.outline;
    for (const key of keysOfPointer(pointer)) {
      const member = memberOutline(outline, key);
      if (!member) break;
      outline = member;
    }
    return this.placeAt(outline.start);
  }

  placeAt(offset: number): Place {
    const starts = this.lineStarts;
    let [low, high] = [0, starts.length - 1];
    while (low < high) {
      const middle = (low + high + 1) >> 1;
      if ((starts[middle] ?? 0) <= offset) low = middle;
      else high = middle - 1;
    }
    return this.place(low + 1, offset - (starts[low] ?? 0) + 1);
  }

  /** Where a line starts; past the last, the end of the text. */
  offsetOf(line: number): number {
    return this.lineStarts[line - 1] ?? this.text.length;
  }

  place(line: number, column = 1): Place {
    const [start, end] = [this.offsetOf(line), this.offsetOf(line + 1)];
    const from = end - start > maxExcerpt ? start + column - 1 : start;
    return { line, column, excerpt: this.text.slice(from, Math.min(end, from + maxExcerpt)).replace(/\r?\n?$/, "") };
  }

  private get lineStarts(): number[] {
    if (!this.#lineStarts) {
      this.#lineStarts = [0];
      for (
        let end = this.text.indexOf("\n");
        end >= 0 && end + 1 < this.text.length;
        end = this.text.indexOf("\n", end + 1)
      ) {
        this.#lineStarts.push(end + 1);
      }
    }
    return this.#lineStarts;
  }

  private get parsed(): Parsed {
    this.#parsed ??= this.parse();
    return this.#parsed;
  }

  private parse(): Parsed {
    if (this.text.includes("\0")) {
      return { fault: { offset: 0, message: `it ${utf16Fault}` } };
    }
    const parsed = this.format === "json" ? parseJson(this.text) : parseYaml(this.text);
    const exceeds = "data" in parsed && exceededLimit(parsed.data, this.text.length);
    return exceeds ? { exceeds } : parsed;
  }
}
