import { configByEnvironment, Git } from "./git.ts";
import { scratchFolder } from "./scratch.ts";

export interface Remote {
  url: string;
  /** The value of the Authorization header. It reaches git by environment and is never stored. */
  authorization?: string;
}

/** A scratch repository with the trees of `commits` and no blobs; those are downloaded in batches, when asked for. */
export function fetchCommits({ url, authorization }: Remote, commits: readonly string[]): Git {
  const settings = {
    "remote.origin.url": url,
    "remote.origin.promisor": "true",
    "remote.origin.partialclonefilter": "blob:none",
    "fetch.negotiationAlgorithm": "noop",
    "maintenance.auto": "false",
    ...(authorization && { [`http.${url}.extraHeader`]: `Authorization: ${authorization}` }),
  };
  const env = configByEnvironment(settings);
  const fetch = (objectIds: readonly string[], ...flags: string[]) =>
    git.bytes(
      ["fetch", "--quiet", "--no-tags", "--no-write-fetch-head", "--filter=blob:none", ...flags, "--stdin", "origin"],
      { input: `${objectIds.join("\n")}\n`, env },
    );

  const downloaded = new Set<string>();
  const git: Git = new Git(scratchFolder().path, (objectIds) => {
    const wanted = [...new Set(objectIds)].filter((id) => !downloaded.has(id));
    if (wanted.length > 0) fetch(wanted);
    for (const id of wanted) downloaded.add(id);
  });
  git.bytes(["init", "--quiet", "--bare", "--template="]);
  fetch(commits, "--depth=1");
  // The fetch registers its promisor remote. Without one, no git version can fetch an object behind our back.
  git.ask(["config", "--remove-section", "remote.origin"]);
  return git;
}
