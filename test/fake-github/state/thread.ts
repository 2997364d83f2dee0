import { changedFiles, inOneHunk, type Side, shiftOf } from "../git/diff.ts";
import type { Comment } from "./issue.ts";
import type { FakePull, Review } from "./pull.ts";
import { unprocessable } from "./refusal.ts";

export interface Anchor {
  path: string;
  /** Absent for a comment on the whole file. */
  line?: number;
  startLine?: number;
  side?: Side;
}

export interface ReviewComment extends Comment {
  review: Review;
}

export class FakeThread {
  readonly id: number;
  readonly path: string;
  readonly side: Side;
  readonly originalLine?: number;
  readonly originalStartLine?: number;
  readonly comments: ReviewComment[] = [];
  resolvedBy?: string;
  private readonly originalBase: string;

  constructor(
    readonly pull: FakePull,
    { path, line, startLine, side = "RIGHT" }: Anchor,
    readonly originalCommit: string,
  ) {
    const file = pull.files(originalCommit).find((changed) => changed.path === path);
    if (!file) throw unprocessable("Path could not be resolved");
    if (line !== undefined && startLine !== undefined && startLine >= line)
      throw unprocessable("Start line must precede the end line");
    if (line !== undefined && !inOneHunk(file, side, startLine ?? line, line))
      throw unprocessable("Line could not be resolved");
    this.id = pull.repository.site.nextId();
    this.path = path;
    this.side = side;
    this.originalLine = line;
    this.originalStartLine = startLine;
    this.originalBase = pull.mergeBase(originalCommit);
  }

  get isResolved(): boolean {
    return this.resolvedBy !== undefined;
  }

  get isOutdated(): boolean {
    return this.shift() === undefined;
  }

  /** The line at the head, null once outdated. GitHub gives a comment on a whole file line 1. */
  get line(): number | null {
    return this.moved(this.originalLine ?? 1);
  }

  get startLine(): number | null {
    return this.originalStartLine === undefined ? null : this.moved(this.originalStartLine);
  }

  reply(author: string, body: string): ReviewComment {
    return this.pull.reply(this, author, body);
  }

  resolve(login = "maintainer"): void {
    this.resolvedBy = login;
  }

  visibleTo(login: string | undefined): boolean {
    const [first] = this.comments;
    return first !== undefined && (first.review.state !== "PENDING" || first.author === login);
  }

  private moved(line: number): number | null {
    const shift = this.shift();
    return shift === undefined ? null : line + shift;
  }

  /** A thread follows its lines while they are untouched and still in the diff. It does not follow a rename. */
  private shift(): number | undefined {
    const { pull, path, side, originalLine: last } = this;
    const { git } = pull.repository;
    const [from, to] = side === "RIGHT" ? [this.originalCommit, pull.head] : [this.originalBase, pull.mergeBase()];
    if (last === undefined)
      return changedFiles(git, from, to).some((file) => (file.from ?? file.path) === path) ? undefined : 0;
    const first = this.originalStartLine ?? last;
    const shift = shiftOf(git, from, to, path, first, last);
    const file = pull.files().find((changed) => changed.path === path);
    return shift !== undefined && inOneHunk(file, side, first + shift, last + shift) ? shift : undefined;
  }
}
