import type { Rewording } from "../contract/rewording.ts";
import type { GitHub } from "./client.ts";
import { needing } from "./errors.ts";

/** Sends only the part that changes. */
export async function editText(github: GitHub, number: number, { from, to }: Rewording): Promise<void> {
  const changed = {
    ...(to.title !== from.title && { title: to.title }),
    ...(to.body !== from.body && { body: to.body }),
  };
  const route = "PATCH /repos/{owner}/{repo}/pulls/{pull_number}";
  await needing("pull-requests: write", github.request(route, { ...github.at, pull_number: number, ...changed }));
}
