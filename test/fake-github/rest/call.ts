import { canSee, demand, type Level, type Scope, type Token } from "../state/access.ts";
import { found, Refusal } from "../state/refusal.ts";
import type { FakeRepository } from "../state/repository.ts";
import type { Site } from "../state/site.ts";

export interface Reply {
  status: number;
  /** A Buffer is sent as it is, anything else as JSON. */
  body?: unknown;
  headers?: Record<string, string>;
}

/** Handlers by the operation's id in GitHub's description. Each states the body it takes; that is checked before. */
export type Routes = Record<string, (call: Call<never>) => Reply>;

/** The request is valid, but the fake would have to guess the answer. It fails the test. */
export class NotModelled extends Error {
  constructor(what: string) {
    super(`test/fake-github does not model ${what} yet`);
  }
}

export const ok = (body: unknown): Reply => ({ status: 200, body });
export const created = (body: unknown): Reply => ({ status: 201, body });
export const noContent: Reply = { status: 204 };

export class Call<Body = unknown> {
  private readonly unread: Set<string>;

  constructor(
    readonly site: Site,
    readonly token: Token | undefined,
    readonly url: URL,
    readonly params: Record<string, string | undefined>,
    readonly body: Body,
    readonly accept: string,
  ) {
    this.unread = new Set(url.searchParams.keys());
  }

  get login(): string {
    if (!this.token) throw new Refusal(401, "Requires authentication");
    return this.token.login;
  }

  /** A private repository that the token cannot see does not exist. */
  get repository(): FakeRepository {
    const repository = this.site.findRepository(this.params.owner, this.params.repo);
    return found(repository && canSee(this.token, repository) ? repository : undefined);
  }

  /** Query parameters that the handler took no notice of. */
  get ignored(): string[] {
    return [...this.unread];
  }

  query(name: string): string | undefined {
    this.unread.delete(name);
    return this.url.searchParams.get(name) ?? undefined;
  }

  /** Whether the query parameter is absent or equals `value`. */
  wants(name: string): (value: string | number | null | undefined) => boolean {
    const wanted = this.query(name);
    return (value) => wanted === undefined || wanted === String(value);
  }

  /** The repository, if the token has one of the scopes. */
  need(level: Level, ...scopes: Scope[]): FakeRepository {
    demand(this.token, this.repository, level, ...scopes);
    return this.repository;
  }

  issue(level: Level) {
    const issue = found(this.repository.issues[Number(this.params.issue_number) - 1]);
    this.need(level, issue.scope);
    return issue;
  }

  pull(level: Level) {
    return found(
      this.need(level, "pull-requests").pulls.find(({ number }) => number === Number(this.params.pull_number)),
    );
  }

  /** The item whose id is the path parameter. */
  byId<T extends { id: number }>(items: readonly T[], parameter: string): T {
    return found(items.find(({ id }) => id === Number(this.params[parameter])));
  }

  /** One page: 30 items unless asked, and silently never more than 100. */
  page<T>(items: readonly T[], view: (item: T) => unknown, wrap = (page: unknown[]): unknown => page): Reply {
    const size = Math.min(Number(this.query("per_page") ?? 30), 100);
    const page = Number(this.query("page") ?? 1);
    const last = Math.ceil(items.length / size);
    const pages = { ...(page > 1 && { prev: page - 1, first: 1 }), ...(page < last && { next: page + 1, last }) };
    const links = Object.entries(pages).map(([relation, number]) => {
      const url = new URL(this.url);
      url.searchParams.set("page", String(number));
      return `<${url}>; rel="${relation}"`;
    });
    const body = wrap(items.slice((page - 1) * size, page * size).map((item) => view(item)));
    return { status: 200, body, headers: links.length > 0 ? { link: links.join(", ") } : {} };
  }

  /** A page of the lists that come as `{ total_count, [key]: [] }`. */
  countedPage<T>(key: string, items: readonly T[], view: (item: T) => unknown): Reply {
    return this.page(items, view, (page) => ({ total_count: items.length, [key]: page }));
  }

  /** Applies `since`, `sort` and `direction` to items given in order of creation. */
  ordered<T extends { updatedAt: string }>(items: readonly T[], direction: "asc" | "desc"): T[] {
    const since = Date.parse(this.query("since") ?? "1970-01-01");
    const kept = items.filter(({ updatedAt }) => Date.parse(updatedAt) >= since);
    if (this.query("sort") === "updated") kept.sort((a, b) => a.updatedAt.localeCompare(b.updatedAt));
    return (this.query("direction") ?? direction) === "desc" ? kept.reverse() : kept;
  }

  redirectTo(name: string, content: Buffer): Reply {
    return { status: 302, headers: { location: this.site.signedUrl(name, content) } };
  }
}
