import type { Review } from "../../src/contract/review.ts";
import { property } from "../../src/rules/sample.ts";
import type { Edit } from "./rule-tester.ts";

/** The fault that tests of the pipeline plant in the sample: a secret that GET returns. */
export const leak = (name = "password"): Edit => ({
  at: property("WidgetProperties", name),
  value: { type: "string", description: "Signs in to the console." },
});

export const leaksIn = ({ findings }: Pick<Review, "findings">) =>
  findings.filter(({ rule }) => rule === "RPC-Put-V1-13");

/** Each leak as `new "password": {`. */
export const leakLines = (review: Pick<Review, "findings">) =>
  leaksIn(review).map(({ classification, excerpt }) => `${classification} ${excerpt.trim()}`);
