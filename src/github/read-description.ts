import { visibleText } from "../model/data.ts";
import type { GitHub } from "./client.ts";
import { askPull } from "./read-pull.ts";

interface Post {
  title: string;
  body: string;
}

type Issue = Post & { repository: { nameWithOwner: string } };

const maxCharacters = 4000;
const fields = "title body closingIssuesReferences(first: 5) { nodes { title body repository { nameWithOwner } } }";

/** What readers see of a pull request and the issues that it closes. */
export async function readDescription(github: GitHub, number: number): Promise<string> {
  const pull = await askPull<Post & { closingIssuesReferences: { nodes: (Issue | null)[] } }>(github, number, fields);
  const shown = (label: string, { title, body }: Post) =>
    `${label}: ${visibleText(`${title}\n${body}`, maxCharacters)}`;
  // Another repository's issue may be private, and what the model makes of it is posted here.
  const issues = pull.closingIssuesReferences.nodes.flatMap((issue) =>
    issue?.repository.nameWithOwner.toLowerCase() === github.repository.toLowerCase() ? shown("Issue", issue) : [],
  );
  return [shown("Pull request", pull), ...issues].join("\n\n");
}
