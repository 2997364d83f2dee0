// Apart from config.ts, so that reading a default does not load the schema library.
export const defaultMaxComments = 20;
export const defaultMaxAlternatives = 4;
export const defaultBreakingLabel = "breaking-change-approved";

/** The name of our commit status. */
export const statusContext = "countersign";
