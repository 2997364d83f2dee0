import type { PullText } from "../contract/rewording.ts";
import { visibleText } from "../model/data.ts";
import type { GitHub } from "./client.ts";
import { askPull } from "./read-pull.ts";

type Issue = PullText & { repository: { nameWithOwner: string } };

const maxCharacters = 4000;
const fields = "title body closingIssuesReferences(first: 5) { nodes { title body repository { nameWithOwner } } }";

/** What readers see of a pull request and the issues that it closes. */
export async function readDescription(github: GitHub, number: number): Promise<string> {
  const pull = await askPull<PullText & { closingIssuesReferences: { nodes: (Issue | null)[] } }>(
    github,
    number,
    fields,
  );
  const shown = (label: string, { title, body }: PullText) =>
    `${label}: ${visibleText(`${title}\n${body}`, maxCharacters)}`;
  // Another repository's issue may be private, and what the model makes of it is posted here.
  const issues = pull.closingIssuesReferences.nodes.flatMap((issue) =>
    issue?.repository.nameWithOwner.toLowerCase() === github.repository.toLowerCase() ? shown("Issue", issue) : [],
  );
  return [shown("Pull request", pull), ...issues].join("\n\n");
}

/** The title and the description, byte for byte. */
export const readText = (github: GitHub, number: number) => askPull<PullText>(github, number, "title body");
