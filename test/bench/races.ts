import { readdirSync } from "node:fs";
import { join } from "node:path";
import { corpus } from "../support/corpus.ts";
import { countersign, lintDiff, redocly } from "./contenders.ts";
import { jobsAndCheckout } from "./large-repository.ts";
import type { Contender } from "./measure.ts";
import { countFixes, plantedFaults, withPlantedFaults } from "./planted-faults.ts";

export interface Race {
  work: string;
  peer: string;
  /** How many times faster than the peer we mean to be. */
  target: number;
  inLessMemory?: true;
  /** Its input does not come from the corpus. */
  generated?: true;
  prepare(): { ours: Contender; peer: Contender };
}

const arm = join(corpus, "arm/specification");
const small = "msi/resource-manager/Microsoft.ManagedIdentity/stable/2018-11-30/ManagedIdentity.json";
const medium =
  "redhatopenshifthcp/resource-manager/Microsoft.RedHatOpenShift/hcpopenshiftclusters/preview/2026-09-01-preview/openapi.json";
const large = "web/resource-manager/Microsoft.Web/stable/2018-02-01/WebApps.json";
const network = "network/resource-manager/Microsoft.Network/stable/2018-12-01";
const openAi = join(corpus, "history/oas3-openai-large-remove-field");

const checkArm = (files: string[]) => ({ ours: countersign(arm, ["check", ...files]), peer: lintDiff(arm, files) });
const onOpenAi = (...args: string[]) => ({
  ours: countersign(openAi, args),
  peer: redocly(openAi, "head/openapi.yaml"),
});

export const races: Record<string, Race> = {
  network: {
    work: "`check`, Network, 35 files",
    peer: "LintDiff",
    target: 50,
    prepare() {
      const names = readdirSync(join(arm, network)).filter((name) => name.endsWith(".json"));
      const { ours, peer } = checkArm(names.map((name) => `${network}/${name}`));
      return { ours, peer: { ...peer, maxRepeats: 1 } };
    },
  },
  large: { work: "`check`, Large", peer: "LintDiff", target: 15, prepare: () => checkArm([large]) },
  medium: { work: "`check`, Medium", peer: "LintDiff", target: 3, prepare: () => checkArm([medium]) },
  small: { work: "`check`, Small", peer: "LintDiff", target: 2.5, prepare: () => checkArm([small]) },
  "openapi-check": {
    work: "`check`, 2.8 MB of OpenAPI 3",
    peer: "Redocly",
    target: 2.5,
    inLessMemory: true,
    prepare: () => onOpenAi("check", "head/openapi.yaml"),
  },
  "openapi-review": {
    work: "`review` of a change to that file",
    peer: "Redocly, one side",
    target: 1.5,
    prepare: () => onOpenAi("review", "--before", "base", "--after", "head"),
  },
  fixes: {
    work: `\`review\` of Large, ${plantedFaults} fixes tried`,
    peer: "LintDiff, one side",
    target: 2.5,
    prepare() {
      const root = withPlantedFaults(large);
      return { ours: countersign(root, ["review"], countFixes), peer: lintDiff(root, [large]) };
    },
  },
  fetch: {
    work: "All jobs' time in git, one file among 200,000",
    peer: "One depth-1 checkout",
    target: 8,
    generated: true,
    prepare: () => jobsAndCheckout(200_000),
  },
};
