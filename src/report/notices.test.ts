import { expect, test } from "vitest";
import { head, links } from "../../test/support/posting.ts";
import { reviewStateMarker } from "../contract/marker.ts";
import { readState } from "../contract/state-marker.ts";
import { hazardsIn } from "../markdown/hygiene.ts";
import { type Notice, noticeBody, noticeStatus } from "./notices.ts";

const state = { schemaVersion: 1, lock: { run: 7, attempt: 2 } };

test.each<[Notice, string]>([
  [{ kind: "in-progress", head, notes: ["Ask @maintainer."] }, "Ask `@maintainer`."],
  [{ kind: "failed", head, reason: "<b> broke in #12." }, "the review failed"],
  [{ kind: "cancelled", head }, "cancelled"],
  [{ kind: "awaiting-handoff", head }, "[!CAUTION]"],
])("the notice %j keeps the state, stays text and is never a success", (notice, words) => {
  const body = noticeBody(notice, { state, links });
  expect(body).toContain(words);
  expect(readState({ ours: true, body })).toEqual(state);
  expect(reviewStateMarker.read(body)?.["critic-mode"]).toBe("pending");
  expect(hazardsIn(body, [links.run])).toEqual([]);
  expect(noticeStatus[notice.kind].state).not.toBe("success");
});
