import { statusContext } from "../contract/defaults.ts";
import type { GitHub } from "./client.ts";
import { needing } from "./errors.ts";
import { allItems } from "./pages.ts";

/** Every status that Countersign has set on a commit, newest first. Nobody can edit or delete one. */
export async function readOurStatuses({ request, at }: GitHub, ref: string) {
  const statuses = await allItems(async (page) => {
    const answer = request("GET /repos/{owner}/{repo}/commits/{ref}/statuses", { ...at, ref, ...page });
    return (await needing("statuses: read", answer)).data;
  });
  return statuses.filter(({ context }) => context === statusContext);
}
