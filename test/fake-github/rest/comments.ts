import type { Level } from "../state/access.ts";
import type { Comment } from "../state/issue.ts";
import { found } from "../state/refusal.ts";
import { type Call, created, noContent, ok, type Routes } from "./call.ts";
import { commentView, userView } from "./views.ts";

function commentOf(call: Call, level: Level) {
  const id = Number(call.params.comment_id);
  const issue = found(call.repository.issues.find(({ comments }) => comments.some((comment) => comment.id === id)));
  const comment = call.byId(issue.comments, "comment_id");
  call.need(level === "write" && comment.author === call.token?.login ? "discuss" : level, issue.scope);
  return { issue, comment };
}

const reactionView = ({ id, author, content, createdAt }: Comment["reactions"][number]) => ({
  id,
  content,
  user: userView(author),
  created_at: createdAt,
});

export const comments: Routes = {
  "issues/list-comments": (call) => {
    const issue = call.issue("read");
    return call.page(call.ordered(issue.comments, "asc"), (comment) => commentView(issue, comment));
  },

  "issues/create-comment": (call: Call<{ body: string }>) => {
    const issue = call.issue("discuss");
    return created(commentView(issue, issue.comment(call.login, call.body.body)));
  },

  "issues/get-comment": (call) => {
    const { issue, comment } = commentOf(call, "read");
    return ok(commentView(issue, comment));
  },

  "issues/update-comment": (call: Call<{ body: string }>) => {
    const { issue, comment } = commentOf(call, "write");
    issue.editComment(comment, call.login, call.body.body);
    return ok(commentView(issue, comment));
  },

  "issues/delete-comment": (call) => {
    const { issue, comment } = commentOf(call, "write");
    issue.comments.splice(issue.comments.indexOf(comment), 1);
    return noContent;
  },

  "reactions/list-for-issue-comment": (call) => {
    const wanted = call.wants("content");
    const reactions = commentOf(call, "read").comment.reactions.filter(({ content }) => wanted(content));
    return call.page(reactions, reactionView);
  },

  "reactions/create-for-issue-comment": (call: Call<{ content: string }>) => {
    const { reactions } = commentOf(call, "discuss").comment;
    const existing = reactions.find(({ author, content }) => author === call.login && content === call.body.content);
    if (existing) return ok(reactionView(existing));
    const reaction = { id: call.site.nextId(), author: call.login, ...call.body, createdAt: call.site.now() };
    reactions.push(reaction);
    return created(reactionView(reaction));
  },

  "reactions/delete-for-issue-comment": (call) => {
    const { reactions } = commentOf(call, "discuss").comment;
    reactions.splice(reactions.indexOf(call.byId(reactions, "reaction_id")), 1);
    return noContent;
  },
};
