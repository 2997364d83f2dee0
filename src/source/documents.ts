import type { SideName } from "../contract/claim.ts";
import { onceByText } from "../contract/maps.ts";
import { Content } from "./content.ts";
import type { Tree } from "./tree.ts";

/** Equal texts are parsed once, whichever side or path they come from. */
export type ContentCache = Map<string, Content>;

export interface Document {
  readonly file: string;
  readonly content: Content;
  readonly documents: Documents;
}

export const isDataFile = (file: string) => /\.(json|ya?ml)$/i.test(file);

/** The files of one side of a review. */
export class Documents {
  private readonly opened = onceByText((file) => this.open(file));

  constructor(
    readonly tree: Tree,
    readonly side: SideName = "head",
    readonly cache: ContentCache = new Map(),
  ) {}

  /** Undefined when it cannot be read; `tree.read` says why. */
  get(file: string): Document | undefined {
    return this.opened(file);
  }

  /** Reads them in one batch, leaving out those that cannot be read. */
  getAll(files: readonly string[]): Document[] {
    this.tree.prefetch(files);
    return files.flatMap((file) => this.get(file) ?? []);
  }

  private open(file: string): Document | undefined {
    const text = this.tree.read(file);
    if (typeof text !== "string") return undefined;
    const format = /\.json$/i.test(file) ? "json" : "yaml";
    let content = this.cache.get(text);
    if (content?.format !== format) {
      content = new Content(text, format);
      this.cache.set(text, content);
    }
    return { file, content, documents: this };
  }
}
