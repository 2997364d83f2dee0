import { InputError } from "../contract/errors.ts";
import type { GitHub } from "../github/client.ts";
import { readChangedFiles, readCommits, readHistories, whichExist } from "../github/read-history.ts";
import type { Git } from "../source/git.ts";
import { monthsBefore } from "./git-history.ts";
import type { History, PastChange } from "./regressions.ts";

interface Merged extends PastChange {
  /** A pull request's number, or a commit. */
  source: number | string;
}

type Commit = Awaited<ReturnType<typeof readCommits>>[number];

// All of a repository's workflows share 1,000 requests an hour, and the review must still be posted.
const maxFiles = 100;
const maxCommits = 500;
const maxDiffs = 50;

/** The history behind `base`, from the API: a job has only the two commits under review. */
export function githubHistory(github: GitHub, git: Git, base: string): History<Merged> {
  const commits = new Map<string, Commit>();
  let diffs = 0;
  const diffOf = async (source: Merged["source"]) => (++diffs > maxDiffs ? [] : readChangedFiles(github, source));

  async function learn(shas: readonly string[]): Promise<void> {
    const unknown = [...new Set(shas)].filter((sha) => !commits.has(sha));
    if (commits.size + unknown.length > maxCommits) {
      throw new InputError(`Over ${maxCommits} recent commits changed these files. Lower \`regressions.months\`.`);
    }
    for (const commit of await readCommits(github, unknown)) commits.set(commit.sha, commit);
  }

  return {
    async changesTo(files, months) {
      if (files.length > maxFiles) throw new InputError(`Over ${maxFiles} source files lose lines.`);
      const since = monthsBefore(git, base, months);
      const found = new Map<string, Merged[]>(files.map((file) => [file, []]));
      // The API's history ends at a rename, so each round goes on from the names that the files had before.
      for (let trails = files.map((file) => ({ file, path: file, commit: base })); trails.length > 0; ) {
        const histories = await readHistories(github, trails, since);
        await learn(histories.flat());
        const ends = trails.flatMap(({ file, path }, index) => {
          const history = (histories[index] ?? []).flatMap((sha) => commits.get(sha) ?? []);
          // The first commit only seems to add every line.
          found.get(file)?.push(...history.filter(({ parent }) => parent).map((commit) => changeOf(commit, path)));
          const oldest = history.at(-1);
          return oldest?.parent ? { file, path, commit: oldest.parent, oldest: oldest.sha } : [];
        });
        const existed = await whichExist(github, ends);
        trails = [];
        for (const { file, path, commit, oldest } of ends.filter((_, index) => !existed[index])) {
          const from = (await diffOf(oldest)).find(({ filename }) => filename === path)?.previous_filename;
          if (from) trails.push({ file, path: from, commit });
        }
      }
      return found;
    },
    async filesOf({ source }) {
      return (await diffOf(source))
        .filter(({ status }) => status !== "removed")
        .map(({ filename, patch }) => ({ file: filename, added: patch?.match(/(?<=^\+).*/gm) ?? undefined }));
    },
  };
}

function changeOf({ sha, url, message, pull }: Commit, path: string): Merged {
  if (pull) return { ...pull, id: `#${pull.number}`, source: pull.number, path };
  const [title = "", ...body] = message.split("\n");
  return { id: sha.slice(0, 10), source: sha, url, title, body: body.join("\n"), labels: [], path };
}
