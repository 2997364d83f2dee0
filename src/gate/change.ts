import { InputError } from "../contract/errors.ts";
import type { Session } from "../contract/session.ts";
import type { Git } from "../source/git.ts";
import { openWorkspace } from "../source/workspace.ts";
import { pathsOf, presentFiles } from "./roles.ts";

/** A change, opened for testing. */
export type Change = ReturnType<typeof openChange>;

export function openChange(session: Session, git: Git) {
  const { base, head, changes } = openWorkspace(session, git);
  if (!base || session.base?.kind !== "commit") throw new InputError("Tests run only in a git repository.");
  const headSha = session.head.kind === "commit" ? session.head.sha : (git.commit("HEAD") ?? session.base.sha);
  let files: string[] | undefined;
  const list = () => {
    const tracked = session.head.kind === "commit" ? ["ls-tree", "-r", "--name-only", "-z", headSha] : undefined;
    const listed = git.text(tracked ?? ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
    const present = new Set(presentFiles(changes));
    const gone = new Set(pathsOf(changes).filter((file) => !present.has(file)));
    return listed.filter((file) => file && !gone.has(file));
  };
  const headFiles = () => {
    files ??= list();
    return files;
  };
  return { session, git, changes, base: base.tree, head: head.tree, baseSha: session.base.sha, headSha, headFiles };
}
