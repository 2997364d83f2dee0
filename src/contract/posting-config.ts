import { Type } from "@sinclair/typebox";
import { Closed } from "./common.ts";

// GitHub allows 50 characters in a label's name.
const Names = (description: string) => Type.Array(Type.String({ minLength: 1, maxLength: 50 }), { description });

/** The keys of the config file that are about labels and reruns. */
export const postingKeys = {
  labels: Type.Partial(
    Closed({
      prefix: Type.String({ maxLength: 32, default: "s/agent-" }),
      "on-blocking": Names("Added while a finding blocks, and removed by a complete review in which none does"),
      "remove-on-blocking": Names("Removed when a finding blocks"),
    }),
  ),
  reruns: Type.Partial(
    Closed({
      queue: Type.Boolean({ default: true, description: "The author's new commit or reply queues a rerun" }),
      "cooldown-minutes": Type.Integer({ minimum: 0, default: 60 }),
      "daily-limit": Type.Integer({ minimum: 0, default: 3, description: "For each pull request" }),
      "run-tests": Type.Boolean({
        default: false,
        description: "A rerun may run tests, though not a fork's new commit",
      }),
    }),
  ),
};
