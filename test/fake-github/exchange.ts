import type { Reply } from "./rest/call.ts";
import type { Token } from "./state/access.ts";

export interface ApiRequest {
  method: string;
  url: URL;
  token: Token | undefined;
  accept: string;
  body: unknown;
}

/** A request that has been understood but not yet carried out. */
export interface Exchange {
  /** The REST operation's id, or "graphql/" and the top-level fields. */
  operation: string;
  isWrite: boolean;
  /** @param mismatch Told of each departure from GitHub's published description. */
  answer(mismatch: (problem: string) => void): Reply;
}
