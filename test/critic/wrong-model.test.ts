import { describe, expect, test } from "vitest";
import type { Node } from "../../src/api/node.ts";
import type { Session } from "../../src/contract/session.ts";
import { definition, model, property } from "../../src/rules/sample.ts";
import { openWorkspace } from "../../src/source/workspace.ts";
import { analyze } from "../../src/stages/analyze.ts";
import { critique } from "../../src/stages/critique.ts";
import { checkSession } from "../../src/stages/local.ts";
import { hasCorpus } from "../support/corpus.ts";
import { sessionFor } from "../support/corpus-sessions.ts";
import { folderWith } from "../support/files.ts";
import { sampleWith } from "../support/rule-tester.ts";
import { sabotaged, sabotages } from "./sabotages.ts";

/** The findings that only the sabotaged model makes, and those of them that get past the critic. */
async function spuriousFindings(session: Session, sabotage: Partial<Node>) {
  const sound = new Set((await analyze(session, openWorkspace(session))).findings.map(({ id }) => id));
  const draft = await sabotaged(sabotage, () => analyze(session, openWorkspace(session)));
  const { findings } = await critique(session, draft, { rounds: 1 });
  return {
    made: draft.findings.filter(({ id }) => !sound.has(id)).length,
    passed: findings.filter(({ id }) => !sound.has(id)).map(({ rule, message }) => `${rule}: ${message}`),
  };
}

describe.each(Object.entries(sabotages))("with an API model that %s", (_, sabotage) => {
  test("the critic rejects what the sample is wrongly accused of", async () => {
    const files = sampleWith(
      { at: property("WidgetProperties", "provisioningState") },
      {
        at: definition("Provisioned"),
        value: { type: "object", properties: { provisioningState: model("ProvisioningState") } },
      },
      { at: definition("WidgetProperties", "allOf"), value: [model("Provisioned")] },
    );
    const { made, passed } = await spuriousFindings(
      await checkSession({ cwd: folderWith(files), paths: ["."], options: {} }),
      sabotage,
    );
    expect([made > 0, passed]).toEqual([true, []]);
  });

  test
    .skipIf(!hasCorpus)
    .each(["redis", "containerservice", "redhatopenshifttsp", "keyvault", "containerinstance", "cosmos-db"])(
    "the critic rejects what %s is wrongly accused of",
    async (service) => {
      const { made, passed } = await spuriousFindings(await sessionFor(`arm/specification/${service}`), sabotage);
      expect([made > 0, passed]).toEqual([true, []]);
    },
  );
});
