import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { Octokit } from "@octokit/core";
import { retry } from "@octokit/plugin-retry";
import { throttling } from "@octokit/plugin-throttling";
import Bottleneck from "bottleneck/light.js";

export interface Connection {
  token: string;
  apiUrl?: string;
  graphqlUrl?: string;
  /** How long a second of waiting lasts, in milliseconds. */
  second?: number;
}

export const maxRetries = 3;
/** A longer wait would hold a runner, and the lock, for little gain. */
const maxWaitSeconds = 120;

const Client = Octokit.plugin(retry, throttling);

/** One repository, through one token. Requests are repeated after a server error or a rate limit. */
export class GitHub {
  readonly request: Octokit["request"];
  readonly graphql: Octokit["graphql"];
  /** The parameters that name the repository in a route. */
  readonly at: { owner: string; repo: string };
  readonly token: string;
  private readonly second: number;

  constructor(
    readonly repository: string,
    { token, apiUrl, graphqlUrl, second = 1000 }: Connection,
  ) {
    const [owner = "", repo = ""] = repository.split("/");
    const worthWaiting = (seconds: number, _options: unknown, _octokit: unknown, retries: number) =>
      seconds <= maxWaitSeconds && retries < maxRetries;
    const octokit = new Client({
      auth: token,
      userAgent: "countersign",
      ...(apiUrl && { baseUrl: apiUrl.replace(/\/$/, "") }),
      retry: { retries: maxRetries, retryAfterBaseValue: second, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
      throttle: {
        // Else all clients of a process share one queue, which stalls if the clock is set back.
        id: randomUUID(),
        onRateLimit: worthWaiting,
        onSecondaryRateLimit: worthWaiting,
        retryAfterBaseValue: second,
        // The defaults put a second between any two GraphQL reads. GitHub asks for that only when content is created.
        write: new Bottleneck.Group(),
        notifications: new Bottleneck.Group({ maxConcurrent: 1, minTime: second }),
      },
    });
    this.request = octokit.request;
    this.graphql = graphqlUrl ? octokit.graphql.defaults({ url: graphqlUrl }) : octokit.graphql;
    this.at = { owner, repo };
    this.token = token;
    this.second = second;
  }

  /** A query about this repository, which it gets as `$owner` and `$repo`. */
  query<T>(query: string, variables: Record<string, unknown>): Promise<T> {
    return this.graphql<T>(query, { ...this.at, ...variables });
  }

  wait(seconds: number): Promise<void> {
    return sleep(seconds * this.second);
  }
}

/** The addresses that a runner, or a user of GitHub Enterprise, sets. */
export const connectionFor = (token: string): Connection => ({
  token,
  apiUrl: process.env.GITHUB_API_URL,
  graphqlUrl: process.env.GITHUB_GRAPHQL_URL,
});
