import { type Static, Type } from "@sinclair/typebox";
import { Sha } from "../../contract/common.ts";
import { InputError } from "../../contract/errors.ts";
import type { Change } from "../../stages/change.ts";

const Commit = Type.Object({ sha: Sha });

/** What is read of `pull_request` and `merge_group`. */
export const ChangeEvent = Type.Object({
  repository: Type.Object({ clone_url: Type.String(), html_url: Type.String(), default_branch: Type.String() }),
  pull_request: Type.Optional(
    Type.Object({
      number: Type.Integer(),
      draft: Type.Optional(Type.Boolean()),
      labels: Type.Array(Type.Object({ name: Type.String() })),
      head: Commit,
      base: Commit,
    }),
  ),
  merge_group: Type.Optional(Type.Object({ head_sha: Sha, base_sha: Sha, head_ref: Type.String() })),
});

export function changeOf({ pull_request: pull, merge_group: group }: Static<typeof ChangeEvent>): Change {
  if (pull) {
    const { number, draft = false, labels, head, base } = pull;
    return { head: head.sha, baseTip: base.sha, pull: { number, draft, labels: labels.map(({ name }) => name) } };
  }
  if (!group)
    throw new InputError("This action runs on `pull_request` and `merge_group`. For comments, use review.yml.");
  // The queue's branch is gh-readonly-queue/BASE/pr-NUMBER-SHA.
  const number = Number(/\/pr-(\d+)-[0-9a-f]+$/.exec(group.head_ref)?.[1]);
  return { head: group.head_sha, baseTip: group.base_sha, ...(number > 0 && { pull: { number, draft: false } }) };
}
