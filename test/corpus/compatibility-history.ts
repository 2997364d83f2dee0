import { join } from "node:path";
import { compatibilityRules as rules } from "../../src/rules/compatibility/index.ts";
import { folderSession } from "../../src/stages/local.ts";
import { runReview } from "../../src/stages/review.ts";
import { corpus } from "../support/corpus.ts";
import type { Section } from "./section.ts";

/** For each real change, one pattern for each breaking finding that it must give, and no other. */
const expected: Record<string, RegExp[]> = {
  "oas3-twilio-events-remove-param": [/`SinkSid`.* removed/],
  "oas3-openai-large-remove-field": [/\.source` was removed/],
  "oas3-openai-response-required": [],
  "arm-compute-remove-property": [/\.protectFromScaleIn` was removed/],
  "arm-aks-new-version": [/\.count` became required/, /\.storageProfile` was removed/],
  "arm-hcp-make-required": [/\.keyManagementMode` became required.*`PlatformManaged`/],
  "arm-hcp-new-version": [],
  "arm-hcp-docs-only": [],
  "arm-hcp-add-optional": [],
  "arm-aro-arm-review-feedback": [
    ...["machinePool", "secret", "syncIdentityProvider", "syncSet"].flatMap((type) => [
      new RegExp(`/${type}/.* became .*/${type}s/`),
      new RegExp(`\`${type}s_List\`.* were removed`, "i"),
    ]),
    /`PlatformWorkloadIdentityRoleSet_List` was removed/,
  ],
};

export const compatibilityHistory: Section = async () => {
  const misses: string[] = [];
  for (const [name, patterns] of Object.entries(expected)) {
    const session = await folderSession({
      cwd: join(corpus, "history", name),
      before: "base",
      after: "head",
      options: {},
    });
    const { findings, dropped, failures } = (await runReview(session, { rules })).review;
    const messages = findings.filter(({ breaking }) => breaking).map(({ message }) => message);
    const isRight =
      messages.length === patterns.length && patterns.every((it) => messages.some((message) => it.test(message)));
    if (!isRight || dropped.length + failures.length > 0)
      misses.push(`${name}: ${JSON.stringify([messages, dropped, failures])}`);
  }
  const total = Object.keys(expected).length;
  return [{ title: "history, changes with exactly the expected breaks", total, least: total, misses }];
};
