import { type Static, Type } from "@sinclair/typebox";
import { Closed } from "./common.ts";

export const PullText = Closed({ title: Type.String(), body: Type.String() });
export type PullText = Static<typeof PullText>;

/** A better title and description for a pull request. */
export const Rewording = Closed({
  reason: Type.String({ description: "What is stale, vague, wrong or missing" }),
  from: PullText,
  to: PullText,
});
export type Rewording = Static<typeof Rewording>;
