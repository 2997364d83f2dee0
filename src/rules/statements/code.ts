import type { Rule } from "../rule.ts";

/** Few and broad on purpose: a model that could file one fault under several rules would give it several ids. */
export const codeRules: Rule[] = [
  {
    id: "CODE-CORRECTNESS",
    title: "Changed code does what it is meant to",
    statement:
      "For every input and order of events that can occur, changed code gives the intended result, and does not crash, hang, lose data, leak a resource or break its callers.",
    fix: "Handle the failing scenario, and add a test for it.",
    severity: "blocking",
    category: "correctness",
    perspective: "operations",
    profile: "code",
  },
  {
    id: "CODE-SECURITY",
    title: "Changed code gives no one more than they are allowed",
    statement:
      "Changed code does not let untrusted input choose what is run, queried, opened or fetched, does not skip a check of permission, and does not disclose a secret.",
    fix: "Validate or escape the input, restore the check, or keep the secret out.",
    severity: "blocking",
    category: "security",
    perspective: "security",
    profile: "code",
  },
];
