// Apart from config.ts, so that reading a default does not load the schema library.
export const defaultMaxComments = 20;
export const defaultMaxAlternatives = 4;
/** Ends the reason of each file that the size guardrail keeps out. */
export const guardrailAdvice = "Choose a part with `--only GLOB`, or all of it with `--all`.";
export const defaultBreakingLabel = "breaking-change-approved";

/** Whom GitHub names as the author of what a workflow writes. */
export const workflowAccount = "github-actions[bot]";

/** The name of our commit status. */
export const statusContext = "countersign";
