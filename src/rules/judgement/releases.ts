import type { Judged } from "./judged.ts";

export const releaseRules: Judged[] = [
  {
    id: "APIVER-PRIVATE-IN-PUBLIC",
    title: "A private preview stays private",
    statement: "An API version that is a private preview is not added to a public repository.",
    fix: "Move it to the private repository, or release it as a public preview.",
    severity: "blocking",
    category: "compatibility",
    perspective: "security",
  },
  {
    id: "APIVER-DEV-IN-MAIN",
    title: "The main branch holds only released versions",
    statement:
      "An API version that is still in development is not merged into the main branch, where it counts as published.",
    fix: "Keep it on a branch until it is released.",
    severity: "blocking",
    category: "compatibility",
    perspective: "operations",
  },
  {
    id: "APIVER-STAGE-MISMATCH",
    title: "A version is where its stage says",
    statement:
      "The release stage that a change claims fits the folder, branch and repository in which it puts the version.",
    fix: "Correct the claim, or move the version.",
    severity: "warning",
    category: "compatibility",
    perspective: "operations",
  },
];
