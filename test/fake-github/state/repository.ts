import { join } from "node:path";
import type { Files } from "../../support/files.ts";
import { type CommitOptions, GitStore } from "../git/store.ts";
import type { Role, Scopes } from "./access.ts";
import { Automation } from "./automation.ts";
import { FakeIssue, type IssueOptions } from "./issue.ts";
import { FakePull, type PullOptions } from "./pull.ts";
import { found } from "./refusal.ts";
import type { Site } from "./site.ts";

export interface RepositoryOptions {
  /** Default: acme/widgets. */
  name?: string;
  /** The first commit of `main`. */
  files?: Files;
  /** Default: true, so that a missing read scope shows. */
  private?: boolean;
  /** "Allow GitHub Actions to create and approve pull requests". Off by default, as on GitHub. */
  actionsMayApprove?: boolean;
  upstream?: FakeRepository;
}

export interface Label {
  id: number;
  name: string;
  color: string;
  description: string | null;
}

/** A repository in which `maintainer` may write, `author` may read, and `outsider` has no role. */
export class FakeRepository {
  readonly id: number;
  readonly fullName: string;
  readonly owner: string;
  readonly name: string;
  readonly isPrivate: boolean;
  readonly upstream?: FakeRepository;
  readonly git: GitStore;
  readonly roles = new Map<string, Role>([
    ["maintainer", "write"],
    ["author", "read"],
  ]);
  readonly labels: Label[] = [];
  /** Issues and pull requests, which share their numbers. */
  readonly issues: FakeIssue[] = [];
  readonly pushes: { id: number; branch: string; before?: string; after: string; forced: boolean; at: string }[] = [];
  readonly automation = new Automation(this);
  actionsMayApprove: boolean;

  constructor(
    readonly site: Site,
    options: RepositoryOptions,
  ) {
    this.id = site.nextId();
    this.fullName = options.name ?? "acme/widgets";
    [this.owner = "", this.name = ""] = this.fullName.split("/");
    this.isPrivate = options.private ?? true;
    this.actionsMayApprove = options.actionsMayApprove ?? false;
    this.upstream = options.upstream;
    this.git = new GitStore(join(site.folder, `${this.fullName}.git`), this.upstream?.git);
    if (this.upstream) this.setBranch("main", this.upstream.tip());
    else this.commit(options.files ?? { "README.md": "# Widgets\n" }, { message: "Start" });
  }

  get cloneUrl(): string {
    return `${this.site.gitUrl}/${this.fullName}.git`;
  }

  get pulls(): FakePull[] {
    return this.issues.filter((issue) => issue instanceof FakePull);
  }

  /** A job's GITHUB_TOKEN for this repository. */
  token(scopes: Scopes): string {
    return this.site.workflowToken(this, scopes);
  }

  setRole(login: string, role: Role | undefined): void {
    if (role) this.roles.set(login, role);
    else this.roles.delete(login);
    this.site.publishAccess();
  }

  tip(branch = "main"): string {
    return found(this.git.resolve(`refs/heads/${branch}`));
  }

  /** Commits to a branch, which starts from `main` if it is new. Returns the SHA. */
  commit(files: Files, { branch = "main", ...options }: CommitOptions & { branch?: string } = {}): string {
    const parent = this.git.resolve(`refs/heads/${branch}`) ?? this.git.resolve("refs/heads/main");
    const sha = this.git.commit(parent, files, "maintainer", { message: "Change", date: this.site.now(), ...options });
    this.setBranch(branch, sha);
    return sha;
  }

  setBranch(branch: string, after: string, forced = false): void {
    const before = this.pushes.findLast((push) => push.branch === branch)?.after;
    this.git.text("update-ref", `refs/heads/${branch}`, after);
    this.pushes.push({ id: this.site.nextId(), branch, before, after, forced, at: this.site.now() });
  }

  openIssue(options: IssueOptions = {}): FakeIssue {
    return new FakeIssue(this, options);
  }

  openPull(options: PullOptions): FakePull {
    return new FakePull(this, options);
  }

  forkOf(login: string): FakeRepository {
    const options = { name: `${login}/${this.name}`, private: this.isPrivate, upstream: this };
    return this.site.findRepository(login, this.name) ?? this.site.createRepository(options);
  }

  findLabel(name: string): Label | undefined {
    return this.labels.find((label) => label.name.toLowerCase() === name.toLowerCase());
  }

  /** The label of that name, created if it is missing. */
  label(name: string, color = "ededed", description: string | null = null): Label {
    const label = this.findLabel(name) ?? { id: this.site.nextId(), name, color, description };
    if (!this.labels.includes(label)) this.labels.push(label);
    return label;
  }
}
