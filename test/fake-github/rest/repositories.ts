import { permissionOf } from "../state/access.ts";
import { found, Refusal } from "../state/refusal.ts";
import { ok, type Routes } from "./call.ts";
import { commitView, repositoryView, userView } from "./views.ts";

export const repositories: Routes = {
  "users/get-authenticated": (call) => {
    if (call.token?.job) throw new Refusal(403, "Resource not accessible by integration");
    return ok(userView(call.login));
  },

  "repos/get": (call) => ok(repositoryView(call.repository)),

  "repos/get-collaborator-permission-level": ({ repository, params: { username = "" }, login, token }) => {
    if (!token?.job && !["admin", "write"].includes(permissionOf(repository, login)))
      throw new Refusal(403, "Must have push access to view collaborator permission.");
    const permission = permissionOf(repository, username);
    const role_name = repository.roles.get(username) ?? (permission === "none" ? "" : permission);
    return ok({ permission, role_name, user: { ...userView(username), role_name } });
  },

  "repos/get-branch": (call) => {
    const repository = call.need("read", "contents");
    const [commit] = repository.git.log("-1", repository.tip(call.params.branch));
    return ok({ name: call.params.branch, commit: commitView(repository, found(commit)) });
  },

  "git/get-ref": (call) => {
    const ref = `refs/${call.params.ref}`;
    const sha = found(call.need("read", "contents").git.ask("show-ref", "--verify", "--hash", ref));
    return ok({ ref, object: { type: "commit", sha } });
  },

  "repos/list-activities": (call) => {
    const ref = call.query("ref")?.replace("refs/heads/", "");
    const pushes = call.need("read", "contents").pushes.filter(({ branch }) => branch === (ref ?? branch));
    return call.page(call.query("direction") === "asc" ? pushes : pushes.reverse(), (push) => ({
      id: push.id,
      ref: `refs/heads/${push.branch}`,
      before: push.before ?? "0".repeat(40),
      after: push.after,
      timestamp: push.at,
      activity_type: push.forced ? "force_push" : push.before ? "push" : "branch_creation",
    }));
  },
};
