import type { Files } from "../../support/files.ts";
import { type ChangedFile, changedFiles } from "../git/diff.ts";
import type { Commit, CommitOptions } from "../git/store.ts";
import { BOT } from "./access.ts";
import { FakeIssue, type IssueOptions } from "./issue.ts";
import { checkBody, unprocessable } from "./refusal.ts";
import type { FakeRepository } from "./repository.ts";
import { type Anchor, FakeThread, type ReviewComment } from "./thread.ts";

export interface PullOptions extends IssueOptions {
  /** The first commit's changes. */
  files: Files;
  base?: string;
  branch?: string;
  /** Keeps the branch in the author's fork. */
  fork?: boolean;
  draft?: boolean;
}

export interface Review {
  id: number;
  author: string;
  state: "APPROVED" | "CHANGES_REQUESTED" | "COMMENTED" | "DISMISSED" | "PENDING";
  body: string;
  commit: string;
  submittedAt: string;
}

export interface ReviewOptions {
  /** Without one the review stays pending, and only its author sees it. */
  event?: "APPROVE" | "REQUEST_CHANGES" | "COMMENT";
  body?: string;
  commit?: string;
  comments?: (Anchor & { body: string })[];
}

const STATES = { APPROVE: "APPROVED", REQUEST_CHANGES: "CHANGES_REQUESTED", COMMENT: "COMMENTED" } as const;

export class FakePull extends FakeIssue {
  override readonly scope = "pull-requests";
  readonly headRepository: FakeRepository;
  readonly branch: string;
  readonly reviews: Review[] = [];
  readonly threads: FakeThread[] = [];
  base: string;
  draft: boolean;
  head = "";
  /** The base branch's tip at the last push: neither the merge base nor the tip of today. */
  baseSha = "";
  /** GitHub works out mergeability only once someone has asked, and answers null until then. */
  mergeabilityKnown = false;
  merged?: { commit: string; at: string };
  private lastMerge?: { of: string; sha: string | undefined };
  private readonly mergeBases = new Map<string, string>();

  constructor(repository: FakeRepository, options: PullOptions) {
    super(repository, options);
    this.headRepository = options.fork ? repository.forkOf(this.author) : repository;
    this.branch = options.branch ?? `change-${this.number}`;
    this.base = options.base ?? "main";
    this.draft = options.draft ?? false;
    this.moveHead(repository.tip(this.base), options.files, {}, false);
  }

  /** Adds a commit and returns its SHA. */
  push(files: Files, options: CommitOptions = {}): string {
    return this.moveHead(this.head, files, options, false);
  }

  /** Replaces all commits by one on the base branch's tip. With no files, it keeps the content: a squash and rebase. */
  forcePush(files?: Files, options: CommitOptions = {}): string {
    const before = this.head;
    this.moveHead(this.repository.tip(this.base), files ?? this.contentOfChanges(), options, true);
    this.record({ event: "head_ref_force_pushed", actor: this.author, commit: this.head, before });
    return this.head;
  }

  /** Squashes and merges. Returns the new commit of the base branch. */
  merge(message = `${this.title} (#${this.number})`): string {
    const commit = this.repository.commit(this.contentOfChanges(), { branch: this.base, message });
    this.record({ event: "merged", actor: "maintainer", commit });
    this.merged = { commit, at: this.updatedAt };
    this.close();
    return commit;
  }

  mergeBase(head = this.head): string {
    const key = `${this.baseSha} ${head}`;
    const sha = this.mergeBases.get(key) ?? this.repository.git.text("merge-base", this.baseSha, head);
    this.mergeBases.set(key, sha);
    return sha;
  }

  /** Writes refs/pull/N/merge and returns its commit, unless the branches conflict. */
  testMerge(): string | undefined {
    const tip = this.repository.pushes.findLast(({ branch }) => branch === this.base)?.after ?? "";
    if (this.lastMerge?.of === `${tip} ${this.head}`) return this.lastMerge.sha;
    const sha = this.repository.git.merge(tip, this.head);
    if (sha) this.repository.git.text("update-ref", `refs/pull/${this.number}/merge`, sha);
    this.lastMerge = { of: `${tip} ${this.head}`, sha };
    return sha;
  }

  files(head = this.head): ChangedFile[] {
    return changedFiles(this.repository.git, this.mergeBase(head), head);
  }

  commits(): Commit[] {
    return this.repository.git.log(`${this.baseSha}..${this.head}`);
  }

  /** All or nothing: one bad comment refuses the whole review, without saying which. */
  review(author: string, { event, body = "", commit = this.head, comments = [] }: ReviewOptions): Review {
    const refusal = this.reasonToRefuse(author, event, commit);
    if (refusal) throw unprocessable(refusal);
    if (body || (event && event !== "APPROVE" && comments.length === 0)) checkBody("PullRequestReview", body);
    const drafts = comments.map(({ body, ...anchor }) => ({
      body: checkBody("PullRequestReviewComment", body),
      thread: new FakeThread(this, anchor, commit),
    }));
    const review = this.addReview(author, event ? STATES[event] : "PENDING", body, commit);
    for (const { thread, body } of drafts) {
      thread.comments.push({ ...this.newComment(author, body), review });
      this.threads.push(thread);
    }
    return review;
  }

  dismiss(review: Review): void {
    if (review.state !== "APPROVED" && review.state !== "CHANGES_REQUESTED")
      throw unprocessable(`Can not dismiss a ${review.state.toLowerCase()} pull request review`);
    review.state = "DISMISSED";
  }

  /** A single comment on lines, or on the file if the anchor has no line. */
  startThread(author: string, comment: Anchor & { body: string }, commit = this.head): FakeThread {
    this.review(author, { event: "COMMENT", commit, comments: [comment] });
    return this.threads.at(-1) as FakeThread;
  }

  /** As on GitHub, a reply comes wrapped in an empty review of its own. */
  reply(thread: FakeThread, author: string, body: string): ReviewComment {
    const comment = this.newComment(author, checkBody("PullRequestReviewComment", body));
    const reply = { ...comment, review: this.addReview(author, "COMMENTED", "", this.head) };
    thread.comments.push(reply);
    return reply;
  }

  private reasonToRefuse(author: string, event: ReviewOptions["event"], commit: string): string | undefined {
    if (!this.mergeBases.has(`${this.baseSha} ${commit}`) && this.repository.git.resolve(commit) !== commit)
      return "The commitOID is not part of the pull request";
    if (this.reviews.some((review) => review.author === author && review.state === "PENDING"))
      return "User can only have one pending review per pull request";
    if (author === this.author && event === "APPROVE") return "Can not approve your own pull request";
    if (author === this.author && event === "REQUEST_CHANGES")
      return "Can not request changes on your own pull request";
    if (author === BOT && event === "APPROVE" && !this.repository.actionsMayApprove)
      return "GitHub Actions is not permitted to approve pull requests.";
    return undefined;
  }

  private addReview(author: string, state: Review["state"], body: string, commit: string): Review {
    const review = { id: this.repository.site.nextId(), author, state, body, commit, submittedAt: this.touch() };
    this.reviews.push(review);
    return review;
  }

  private contentOfChanges(): Files {
    const entries = this.files().flatMap(({ path, from, status, blob }) => [
      ...(from ? [[from, null]] : []),
      [path, status === "removed" ? null : this.repository.git.bytes(["cat-file", "blob", blob])],
    ]);
    return Object.fromEntries(entries);
  }

  private moveHead(parent: string, files: Files, options: CommitOptions, forced: boolean): string {
    const { git } = this.repository;
    this.head = git.commit(parent, files, this.author, { message: this.title, date: this.touch(), ...options });
    this.baseSha = this.repository.tip(this.base);
    this.mergeabilityKnown = false;
    git.text("update-ref", `refs/pull/${this.number}/head`, this.head);
    this.headRepository.setBranch(this.branch, this.head, forced);
    return this.head;
  }
}
