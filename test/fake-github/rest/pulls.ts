import type { FakePull } from "../state/pull.ts";
import { checkBody, invalid } from "../state/refusal.ts";
import { type Call, NotModelled, ok, type Routes } from "./call.ts";
import { commitView, fileView, pullView } from "./views.ts";

const LISTED_FILES = 3000;
const LISTED_COMMITS = 250;

function detailedView(pull: FakePull) {
  const known = pull.mergeabilityKnown && pull.state === "open";
  const merge = known ? pull.testMerge() : undefined;
  const files = pull.files().map(fileView);
  pull.mergeabilityKnown = true;
  return {
    ...pullView(pull),
    merged: pull.merged !== undefined,
    merge_commit_sha: pull.merged?.commit ?? merge ?? null,
    mergeable: known ? merge !== undefined : null,
    mergeable_state: known ? (merge ? "clean" : "dirty") : "unknown",
    comments: pull.comments.length,
    review_comments: pull.threads.flatMap((thread) => thread.comments).length,
    commits: pull.commits().length,
    changed_files: files.length,
    additions: files.reduce((sum, file) => sum + file.additions, 0),
    deletions: files.reduce((sum, file) => sum + file.deletions, 0),
  };
}

export const pulls: Routes = {
  "pulls/get": (call) => {
    if (/diff|patch/.test(call.accept)) throw new NotModelled("the diff and patch media types");
    return ok(detailedView(call.pull("read")));
  },

  "pulls/list": (call) => {
    const [state, base, head] = [call.query("state") ?? "open", call.wants("base"), call.wants("head")];
    const matching = call
      .need("read", "pull-requests")
      .pulls.filter((pull) => state === "all" || pull.state === state)
      .filter((pull) => base(pull.base) && head(`${pull.headRepository.owner}:${pull.branch}`));
    return call.page(call.ordered(matching, call.query("sort") === "updated" ? "asc" : "desc"), pullView);
  },

  "pulls/update": (call: Call<{ title?: string; body?: string }>) => {
    const pull = call.pull("write");
    const { title = pull.title, body = pull.body, ...others } = call.body;
    if (Object.keys(others).length > 0) throw new NotModelled(`changing ${Object.keys(others)}`);
    if (title.trim() === "" || title.length > 256) throw invalid("PullRequest", "title", "invalid");
    Object.assign(pull, { title, body: body && checkBody("PullRequest", body) });
    pull.touch();
    return ok(detailedView(pull));
  },

  "pulls/list-files": (call) => call.page(call.pull("read").files().slice(0, LISTED_FILES), fileView),

  "pulls/list-commits": (call) =>
    call.page(call.pull("read").commits().slice(0, LISTED_COMMITS), (commit) => commitView(call.repository, commit)),
};
