import { describe, expect, test, vi } from "vitest";
import { Node } from "../../src/api/node.ts";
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

const { follow, has } = Node.prototype;

const sabotages = {
  "resolves a $ref to the next model along": () =>
    vi.spyOn(Node.prototype, "follow").mockImplementation(function (this: Node) {
      const target = follow.call(this);
      const models = target?.parent?.key === "definitions" ? target.parent.children() : [];
      return (
        models[(models.findIndex(({ key }) => key === target?.key) + 1) % models.length]?.reachedVia(this) ?? target
      );
    }),
  "ignores allOf": () =>
    vi.spyOn(Node.prototype, "has").mockImplementation(function (this: Node, key: string) {
      return key !== "allOf" && has.call(this, key);
    }),
};

/** The findings that only the sabotaged model makes, and those of them that get past the critic. */
async function spuriousFindings(session: Session, sabotage: () => { mockRestore(): void }) {
  const sound = new Set((await analyze(session, openWorkspace(session))).findings.map(({ id }) => id));
  const spy = sabotage();
  const draft = await analyze(session, openWorkspace(session)).finally(() => spy.mockRestore());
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

  test.skipIf(!hasCorpus).each(["redis", "containerservice", "redhatopenshifttsp", "keyvault"])(
    "the critic rejects what %s is wrongly accused of",
    async (service) => {
      const { made, passed } = await spuriousFindings(await sessionFor(`arm/specification/${service}`), sabotage);
      expect([made > 0, passed]).toEqual([true, []]);
    },
  );
});
