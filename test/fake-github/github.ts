import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { Worker } from "node:worker_threads";
import { ArtifactService, runtimeToken } from "./artifact-service.ts";
import { type Fault, Faults, type LoggedRequest, type Target } from "./faults.ts";
import { graphqlExchange } from "./graphql/index.ts";
import type { Reply } from "./rest/call.ts";
import { restExchange } from "./rest/index.ts";
import type { Run } from "./state/automation.ts";
import { Refusal } from "./state/refusal.ts";
import { Site } from "./state/site.ts";

/** The API is served from the test's own thread, so a child process that calls it must be awaited, not run with `…Sync`. */
export class FakeGitHub extends Site {
  /** Every REST and GraphQL request, in order. Git and artifact storage are not among them. */
  readonly requests: LoggedRequest[] = [];
  /** Traffic that departs from GitHub's published descriptions, or that the fake does not model. */
  readonly mismatches: string[] = [];
  private readonly faults = new Faults();
  private readonly artifacts = new ArtifactService(this);

  private constructor(
    folder: string,
    private readonly server: Server,
    private readonly gitServer: Worker,
    gitPort: number,
  ) {
    super(folder, `http://127.0.0.1:${(server.address() as AddressInfo).port}`, `http://127.0.0.1:${gitPort}`);
    server.on("request", (request, response) => this.serve(request, response));
  }

  static async start(): Promise<FakeGitHub> {
    const folder = mkdtempSync(join(tmpdir(), "countersign-github-"));
    const gitServer = new Worker(new URL("git/worker.js", import.meta.url), { workerData: folder, execArgv: [] });
    // A client that was busy with git must not find its idle connection closed.
    const server = createServer({ keepAliveTimeout: 0 }).listen(0, "127.0.0.1");
    const [[gitPort]] = await Promise.all([once(gitServer, "message"), once(server, "listening")]);
    return new FakeGitHub(folder, server, gitServer, gitPort);
  }

  get writes(): LoggedRequest[] {
    return this.requests.filter(({ isWrite }) => isWrite);
  }

  /** The variables that point the Actions toolkit here; with a run, its artifact client too. */
  env(run?: Run): Record<string, string> {
    return {
      GITHUB_API_URL: this.apiUrl,
      GITHUB_GRAPHQL_URL: `${this.apiUrl}/graphql`,
      ...(run && {
        GITHUB_RUN_ID: String(run.id),
        GITHUB_RUN_ATTEMPT: String(run.attempts.length),
        ACTIONS_RESULTS_URL: this.apiUrl,
        ACTIONS_RUNTIME_TOKEN: runtimeToken(run),
      }),
    };
  }

  inject(target: Target, fault: Fault, { times = 1 } = {}): void {
    this.faults.add(target, fault, times);
  }

  clearFaults(): void {
    this.faults.clear();
  }

  /** Throws if there was any mismatch. */
  async close(): Promise<void> {
    this.server.close().closeAllConnections();
    await this.gitServer.terminate();
    rmSync(this.folder, { recursive: true, force: true });
    if (this.mismatches.length > 0)
      throw new Error(`The fake GitHub saw:\n${[...new Set(this.mismatches)].join("\n")}`);
  }

  private async serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const url = new URL(request.url ?? "/", this.apiUrl);
    const bytes = await buffer(request).catch(() => undefined);
    if (!bytes) return;
    let reply: Reply | undefined;
    try {
      reply = this.artifacts.answer(url, request.headers.authorization, bytes) ?? (await this.api(request, url, bytes));
    } catch (error) {
      this.mismatches.push(`${request.method} ${request.url}: ${error instanceof Error ? error.stack : error}`);
      reply = { status: 400, body: { message: String(error) } };
    }
    if (!reply) return void response.destroy();
    const { status, body, headers } = reply;
    response.writeHead(status, { ...(body !== undefined && { "content-type": "application/json" }), ...headers });
    response.end(Buffer.isBuffer(body) ? body : JSON.stringify(body));
  }

  private async api({ method = "GET", headers }: IncomingMessage, url: URL, bytes: Buffer): Promise<Reply | undefined> {
    const secret = headers.authorization?.replace(/^(token|bearer) /i, "");
    const token = this.tokens.get(secret ?? "");
    const body: unknown = bytes.length > 0 ? JSON.parse(bytes.toString()) : undefined;
    const understand = url.pathname === "/graphql" ? graphqlExchange : restExchange;
    const { operation, isWrite, answer } = understand(this, { method, url, token, body, accept: headers.accept ?? "" });
    const path = url.pathname + url.search;
    const logged: LoggedRequest = { method, path, operation, isWrite, login: token?.login, body };
    this.requests.push(logged);

    const reply = await this.faults.apply(logged, () => {
      try {
        if (secret !== undefined && !token) throw new Refusal(401, "Bad credentials");
        return answer((problem) => this.mismatches.push(`${method} ${path}: ${problem}`));
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const { status, message, errors } = error;
        return { status, body: { message, errors, status: String(status) } };
      }
    });
    logged.status = reply?.status;
    return reply;
  }
}
