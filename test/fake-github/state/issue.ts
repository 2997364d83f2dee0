import type { Scope } from "./access.ts";
import { checkBody } from "./refusal.ts";
import type { FakeRepository } from "./repository.ts";

export interface IssueOptions {
  author?: string;
  title?: string;
  body?: string | null;
  labels?: string[];
}

export interface Comment {
  id: number;
  author: string;
  body: string;
  createdAt: string;
  updatedAt: string;
  /** Who last changed the body. */
  editor?: string;
  /** Why it is hidden, such as "resolved". */
  minimized?: string;
  reactions: { id: number; author: string; content: string; createdAt: string }[];
}

export interface IssueEvent {
  id: number;
  /** The head that a force push replaced. */
  before?: string;
  event: "labeled" | "unlabeled" | "head_ref_force_pushed" | "closed" | "merged";
  actor: string;
  createdAt: string;
  label?: string;
  commit?: string;
}

export class FakeIssue {
  /** A token's `issues` scope does not reach a pull request, even through the issue routes. */
  readonly scope: Scope = "issues";
  readonly id: number;
  readonly number: number;
  readonly author: string;
  readonly createdAt: string;
  readonly comments: Comment[] = [];
  readonly events: IssueEvent[] = [];
  labels: string[] = [];
  title: string;
  body: string | null;
  updatedAt: string;
  closedAt?: string;

  constructor(
    readonly repository: FakeRepository,
    { author = "author", title = "Change the widgets", body = null, labels = [] }: IssueOptions,
  ) {
    this.id = repository.site.nextId();
    this.number = repository.issues.push(this);
    this.author = author;
    this.title = title;
    this.body = body;
    this.createdAt = this.updatedAt = repository.site.now();
    for (const label of labels) this.addLabel(label);
  }

  get state(): "open" | "closed" {
    return this.closedAt ? "closed" : "open";
  }

  comment(author: string, body: string): Comment {
    const comment = this.newComment(author, checkBody("IssueComment", body));
    this.comments.push(comment);
    return comment;
  }

  editComment(comment: Comment, editor: string, body: string): void {
    Object.assign(comment, { body: checkBody("IssueComment", body), editor, updatedAt: this.touch() });
  }

  addLabel(name: string, actor = "maintainer"): void {
    const label = this.repository.label(name).name;
    if (this.labels.includes(label)) return;
    this.labels.push(label);
    this.record({ event: "labeled", actor, label });
  }

  removeLabel(label: string, actor = "maintainer"): void {
    this.labels = this.labels.filter((name) => name !== label);
    this.record({ event: "unlabeled", actor, label });
  }

  close(actor = "maintainer"): void {
    this.record({ event: "closed", actor });
    this.closedAt = this.updatedAt;
  }

  touch(): string {
    this.updatedAt = this.repository.site.now();
    return this.updatedAt;
  }

  protected newComment(author: string, body: string): Comment {
    const createdAt = this.touch();
    return { id: this.repository.site.nextId(), author, body, createdAt, updatedAt: createdAt, reactions: [] };
  }

  protected record(event: Omit<IssueEvent, "id" | "createdAt">): void {
    this.events.push({ id: this.repository.site.nextId(), createdAt: this.touch(), ...event });
  }
}
