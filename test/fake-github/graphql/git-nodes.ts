import { webUrl } from "../rest/views.ts";
import { demand, type Token } from "../state/access.ts";
import type { FakeRepository } from "../state/repository.ts";
import { connection, type Paging } from "./connection.ts";
import { issueNode } from "./repository-nodes.ts";

/** What `git rev-parse` makes of `expression`, or null. */
export function objectNode(viewer: Token, repository: FakeRepository, expression: string): object | null {
  demand(viewer, repository, "read", "contents");
  const { git } = repository;
  const oid = git.ask("rev-parse", "--verify", "--quiet", "--end-of-options", expression);
  if (!oid) return null;
  const type = git.text("cat-file", "-t", oid);
  return type === "commit"
    ? commitNode(viewer, repository, oid)
    : { __typename: type === "tree" ? "Tree" : "Blob", oid };
}

export function commitNode(viewer: Token, repository: FakeRepository, oid: string): object {
  const { git, pulls } = repository;
  const own = () => git.log("-1", oid)[0];
  const commits = (list: () => string[]) => connection(list, (sha) => commitNode(viewer, repository, sha));
  return {
    __typename: "Commit",
    oid,
    url: `${webUrl(repository)}/commit/${oid}`,
    message: () => own()?.message,
    status() {
      demand(viewer, repository, "read", "statuses");
      const statuses = repository.automation.statusesOf(oid);
      const context = ({ name }: { name: string }) => statuses.find((each) => each.context === name) ?? null;
      return statuses.length > 0 ? { context } : null;
    },
    parents: commits(() => own()?.parents ?? []),
    // Like `git log` without `--follow`.
    history: ({ path, since, ...paging }: Paging & { path?: string; since?: string }) =>
      commits(() =>
        git
          .log(...(since ? [`--since=${since}`] : []), oid, "--", ...(path ? [path] : []))
          .map(({ sha }) => sha)
          .reverse(),
      )(paging),
    associatedPullRequests: ({ orderBy: _hasDefault, ...paging }: Paging & { orderBy?: unknown }) =>
      connection(
        () => pulls.filter((pull) => pull.merged?.commit === oid || pull.commits().some(({ sha }) => sha === oid)),
        (pull) => issueNode(viewer, pull),
      )(paging),
  };
}
