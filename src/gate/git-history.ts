import { changesBetween } from "../source/commit-changes.ts";
import type { Git } from "../source/git.ts";
import type { History, PastChange } from "./regressions.ts";

interface PastCommit extends PastChange {
  sha: string;
  parent: string;
}

export function monthsBefore(git: Git, commit: string, months: number): Date {
  const date = new Date(Number(git.text(["log", "-1", "--no-show-signature", "--format=%ct", commit, "--"])) * 1000);
  date.setUTCMonth(date.getUTCMonth() - months);
  return date;
}

/** The history of a local clone. It knows no labels, so a commit is a bug fix by its message alone. */
export function gitHistory(git: Git, base: string): History<PastCommit> {
  return {
    async changesTo(files, months) {
      const since = monthsBefore(git, base, months);
      const site = git
        .ask(["remote", "get-url", "origin"])
        ?.match(/github\.com[:/]([\w.-]+\/[\w.-]+?)(\.git)?\/?$/)?.[1];
      const flags = ["--first-parent", "-m", "--follow", "--no-show-signature", `--since=${since.toISOString()}`];
      const format = ["-z", "--name-only", "--format=%x01%H %P%x00%B"];
      const log = (file: string) => git.text(["log", ...flags, ...format, base, "--", file]).split("\x01");
      return new Map(files.map((file) => [file, log(file).flatMap((entry) => parseCommit(entry, site))]));
    },
    async filesOf({ sha, parent }) {
      return changesBetween(git, parent, sha)
        .filter(({ status }) => status !== "deleted")
        .map(({ file, from = file }) => ({
          file,
          // A fix may have touched many files, and only one or two are asked about.
          get added() {
            const patch = git.text(["diff-tree", "-r", "-M", "--patch", "--unified=0", parent, sha, "--", from, file]);
            return patch.slice(patch.indexOf("\n@@")).match(/(?<=^\+).*/gm) ?? [];
          },
        }));
    },
  };
}

function parseCommit(entry: string, repository: string | undefined): PastCommit[] {
  const [ids = "", message = "", path = ""] = entry.split("\0");
  const [sha, parent] = ids.split(" ");
  // The first commit, or the edge of a shallow clone, only seems to add every line.
  if (!sha || !parent) return [];
  const [subject = "", ...rest] = message.split("\n");
  const body = rest.join("\n").trim();
  const merged = subject.match(/^Merge pull request #(\d+)/)?.[1];
  const number = merged ?? subject.match(/\(#(\d+)\)\s*$/)?.[1];
  const title = (merged && body.split("\n", 1)[0]) || subject;
  const url = repository && `https://github.com/${repository}/${number ? `pull/${number}` : `commit/${sha}`}`;
  const id = number ? `#${number}` : sha.slice(0, 10);
  return [{ sha, parent, id, url, title, body, labels: [], path: path.replace(/^\n/, "") }];
}
