import type { Label } from "../contract/plan.ts";
import type { GitHub } from "./client.ts";
import { needing, unlessMissing } from "./errors.ts";

/** What GitHub gives a label that it has to create because it was added to a pull request. */
const defaultColor = "ededed";

export async function addLabels(github: GitHub, number: number, labels: readonly Label[]): Promise<void> {
  if (labels.length === 0) return;
  const parameters = { ...github.at, issue_number: number, labels: labels.map(({ name }) => name) };
  const adding = github.request("POST /repos/{owner}/{repo}/issues/{issue_number}/labels", parameters);
  const { data } = await needing("pull-requests: write", adding);
  const isBare = (label: Label) =>
    data.some(({ name, color, description }) => name === label.name && color === defaultColor && !description);
  for (const label of labels.filter(isBare)) {
    const describing = github.request("PATCH /repos/{owner}/{repo}/labels/{name}", { ...github.at, ...label });
    await needing("issues: write", describing);
  }
}

export async function removeLabel(github: GitHub, number: number, name: string): Promise<void> {
  const route = "DELETE /repos/{owner}/{repo}/issues/{issue_number}/labels/{name}";
  const removing = github.request(route, { ...github.at, issue_number: number, name });
  await unlessMissing(needing("pull-requests: write", removing));
}
