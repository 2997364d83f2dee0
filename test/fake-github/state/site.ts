import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { allows, BOT, type Scopes, type Token } from "./access.ts";
import { FakeRepository, type RepositoryOptions } from "./repository.ts";

/** Everything that the fake remembers. */
export class Site {
  readonly repositories: FakeRepository[] = [];
  readonly tokens = new Map<string, Token>();
  /** What a signed address serves, without a token. */
  readonly downloads = new Map<string, Buffer>();
  /** The clock, in milliseconds. It starts an hour ago and gains a second with each event; a test may set it. */
  time = Date.now() - 3_600_000;
  // Real ids have outgrown 32 bits, and with them GraphQL's Int.
  private lastId = 3_000_000_000;

  constructor(
    readonly folder: string,
    readonly apiUrl: string,
    readonly gitUrl: string,
  ) {}

  nextId(): number {
    return ++this.lastId;
  }

  now(): string {
    this.time += 1000;
    return new Date(this.time).toISOString().replace(/\.\d+/, "");
  }

  createRepository(options: RepositoryOptions = {}): FakeRepository {
    const repository = new FakeRepository(this, options);
    this.repositories.push(repository);
    this.publishAccess();
    return repository;
  }

  findRepository(owner?: string, name?: string): FakeRepository | undefined {
    return this.repositories.find(({ fullName }) => fullName.toLowerCase() === `${owner}/${name}`.toLowerCase());
  }

  /** A person's token: it can do what that person's role allows. */
  personalToken(login: string): string {
    return this.issueToken("ghp", { login });
  }

  /** A job's GITHUB_TOKEN. */
  workflowToken(repository: FakeRepository, scopes: Scopes): string {
    return this.issueToken("ghs", { login: BOT, job: { repository, scopes } });
  }

  signedUrl(name: string, content: Buffer): string {
    const path = `/download/${this.nextId()}/${name}`;
    this.downloads.set(path, content);
    return `${this.apiUrl}${path}`;
  }

  /** Tells the git server who may read what. It cannot ask: this thread may be waiting for git. */
  publishAccess(): void {
    const readersOf = (repository: FakeRepository) =>
      [...this.tokens].filter(([, token]) => allows(token, repository, "contents", "read")).map(([secret]) => secret);
    const readers = this.repositories.map((each) => [each.fullName, each.isPrivate ? readersOf(each) : "anyone"]);
    const access = { tokens: [...this.tokens.keys()], readers: Object.fromEntries(readers) };
    writeFileSync(join(this.folder, "access.json"), JSON.stringify(access));
  }

  private issueToken(prefix: string, token: Token): string {
    const secret = `${prefix}_fake${this.nextId()}`;
    this.tokens.set(secret, token);
    this.publishAccess();
    return secret;
  }
}
