import type { Rule } from "../rule.ts";

const advice = { severity: "suggestion", profile: "any" } as const;

/** What a reviewer who works through a list of rules tends to overlook. The model critic looks for these six too. */
export const biasFilters: Rule[] = [
  {
    id: "DESIGN-SECURITY-SMELL",
    title: "The design gives no one more than they are allowed",
    statement:
      "A caller cannot read through one operation what another hides, make the service fetch an unchecked URL or path, or act beyond the scope granted.",
    fix: "Close the way round, or constrain the input.",
    category: "security",
    perspective: "security",
    ...advice,
    severity: "warning",
  },
  {
    id: "DESIGN-FUTURE-BREAK",
    title: "A shape can grow",
    statement:
      "A new shape can grow without a breaking change: it is no open bag, and no string that hides a structure.",
    fix: "Give it a type that says what it holds.",
    category: "schemas",
    perspective: "sdk",
    ...advice,
  },
  {
    id: "DESIGN-SILENT-BREAK",
    title: "A meaning does not change silently",
    statement:
      "A change that leaves the wire format alone does not alter what a value means or what a client calls it.",
    fix: "Keep the old meaning and name, and add a new element for the new one.",
    category: "compatibility",
    perspective: "sdk",
    ...advice,
  },
  {
    id: "DESIGN-NAMING-ROT",
    title: "A name stays true",
    statement: "A new name says what the thing is, with no fashion word, code name or private abbreviation.",
    fix: "Name it for what it is.",
    category: "naming",
    perspective: "sdk",
    ...advice,
  },
  {
    id: "DESIGN-OPERATIONAL-PAIN",
    title: "A failure can be seen and retried",
    statement: "A caller can tell when new work has ended or failed, and can safely try it again.",
    fix: "Add the missing state or error, or make the operation idempotent.",
    category: "operations",
    perspective: "operations",
    ...advice,
  },
  {
    id: "DESIGN-MISSING-PART",
    title: "A feature is whole",
    statement: "What a change lets callers create or set, they can also find, read and undo.",
    fix: "Add the missing operation or property.",
    category: "operations",
    perspective: "operations",
    ...advice,
  },
];
