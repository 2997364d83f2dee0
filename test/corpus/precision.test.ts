import { expect, test } from "vitest";
import { catalogue } from "../../src/rules/catalogue.ts";
import { hasCorpus } from "../support/corpus.ts";
import { checkOf, newestFoldersOf } from "./newest.ts";

test.skipIf(!hasCorpus)(
  "nothing can block a current spec that LintDiff almost passes",
  { timeout: 60_000 },
  async () => {
    const { findings, dropped, failures, outcome } = await checkOf(
      newestFoldersOf("arm/specification/redhatopenshifthcp"),
    );
    // A heuristic's finding is a Warning here, but would block once a model critic concurred.
    const grave = new Set(
      catalogue.filter(({ severity }) => severity === "blocking").map(({ statement }) => statement),
    );
    const blocking = findings.filter(({ severity, quote }) => severity === "blocking" || grave.has(quote));
    expect({ blocking, dropped, failures, outcome }).toEqual({
      blocking: [],
      dropped: [],
      failures: [],
      outcome: "comments",
    });
  },
);
