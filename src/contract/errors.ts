/** A bad call or unusable input. Its message is for the user, and the CLI exits with 2. */
export class InputError extends Error {}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Opens the critic's `problem` when its input is at fault, which another critic would refuse too. */
export const unusableDraft = "The draft cannot be used:";
