import { describe, expect, test } from "vitest";
import { hasCorpus } from "../support/corpus.ts";
import { compatibilityHistory } from "./compatibility-history.ts";
import { oad } from "./oad.ts";
import { oasdiff } from "./oasdiff.ts";
import { passes } from "./section.ts";

describe.skipIf(!hasCorpus)("compatibility on the corpus", () => {
  test.each(Object.entries({ oasdiff, oad, history: compatibilityHistory }))(
    "%s reaches its thresholds",
    async (_, section) => {
      expect((await section()).filter((score) => !passes(score))).toEqual([]);
    },
  );
});
