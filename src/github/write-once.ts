import { type GitHub, maxRetries } from "./client.ts";
import { statusOf } from "./errors.ts";

const noRetries = { request: { retries: 0 } };

/**
 * For a write that creates something. After a server error or a lost connection it may have taken effect,
 * so it is sent again only when `tookEffect` finds that it did not.
 */
export async function writeOnce(
  github: GitHub,
  write: (options: typeof noRetries) => Promise<unknown>,
  tookEffect: () => Promise<boolean>,
): Promise<void> {
  for (let retries = 0; ; retries++) {
    try {
      await write(structuredClone(noRetries));
      return;
    } catch (error) {
      if ((statusOf(error) ?? 0) < 500) throw error;
      await github.wait((retries + 1) ** 2);
      if (await tookEffect()) return;
      if (retries === maxRetries) throw error;
    }
  }
}
