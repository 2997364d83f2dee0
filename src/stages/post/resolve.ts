import { count } from "../../contract/count.ts";
import { messageOf } from "../../contract/errors.ts";
import type { GitHub } from "../../github/client.ts";
import { isRefusal, PermissionError } from "../../github/errors.ts";
import { resolveThread } from "../../github/write-reviews.ts";
import { prose } from "../../markdown/text.ts";

/** Returns a note, in Markdown, if any thread stays open. The next review tries those again. */
export async function resolveThreads(github: GitHub, threads: readonly string[]): Promise<string[]> {
  let resolved = 0;
  let problem: unknown;
  for (const thread of threads) {
    try {
      await resolveThread(github, thread);
      resolved++;
    } catch (error) {
      problem = error;
      if (error instanceof PermissionError || !isRefusal(error)) break;
    }
  }
  const open = count(threads.length - resolved, "thread");
  return problem ? [`${open} could not be resolved. ${prose(messageOf(problem), 300)}`] : [];
}
