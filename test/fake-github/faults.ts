import type { Reply } from "./rest/call.ts";

export interface LoggedRequest {
  method: string;
  /** With the query. */
  path: string;
  /** The id in GitHub's description, such as "pulls/create-review"; or "graphql/" and the top-level fields. */
  operation: string;
  isWrite: boolean;
  login: string | undefined;
  body: unknown;
  /** Absent when no answer was sent. */
  status?: number;
}

export type Fault =
  /** 500, with no effect. */
  | "server-error"
  /** 403 with `retry-after: 1`, with no effect. */
  | "rate-limit"
  /** The request takes effect, then the connection closes with no answer. */
  | "dropped"
  /** This answer, with no effect. */
  | Reply
  /** Awaited before the request is carried out, or between that and the answer: push a commit, or kill the client. */
  | { before: () => unknown }
  | { after: () => unknown };

/** The Nth API request from now, counting from 1; or the next with this operation; or the next that passes a test. */
export type Target = number | string | ((request: LoggedRequest) => boolean);

const ANSWERS: Record<string, Reply> = {
  "server-error": { status: 500, body: { message: "Server Error" } },
  "rate-limit": {
    status: 403,
    headers: { "retry-after": "1" },
    body: { message: "You have exceeded a secondary rate limit. Please wait a few minutes before you try again." },
  },
};

export class Faults {
  private pending: { matches: (request: LoggedRequest) => boolean; fault: Fault; times: number }[] = [];

  add(target: Target, fault: Fault, times: number): void {
    let seen = 0;
    const matches = (request: LoggedRequest) => {
      if (typeof target === "number") return ++seen >= target;
      return typeof target === "string" ? request.operation === target : target(request);
    };
    this.pending.push({ matches, fault, times });
  }

  clear(): void {
    this.pending = [];
  }

  /** The answer to send, or undefined to drop the connection. */
  async apply(request: LoggedRequest, carryOut: () => Reply): Promise<Reply | undefined> {
    const [due] = this.pending.filter(({ matches, times }) => times > 0 && matches(request));
    if (!due) return carryOut();
    due.times--;
    const { fault } = due;
    if (typeof fault === "string") {
      if (fault === "dropped") carryOut();
      return ANSWERS[fault];
    }
    if ("status" in fault) return fault;
    if ("before" in fault) await fault.before();
    const reply = carryOut();
    if ("after" in fault) await fault.after();
    return reply;
  }
}
