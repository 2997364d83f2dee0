import type { Judged } from "./judged.ts";

export const propertyRules: Judged[] = [
  {
    id: "OAPI020",
    title: "Read-only means always",
    statement:
      "A property that is marked read-only is so in every state and kind of the resource; none is writable only sometimes.",
    fix: "Split it into a property that clients set and one that the service reports.",
    severity: "blocking",
    category: "schemas",
    perspective: "operations",
  },
  {
    id: "OAPI029",
    title: "Immutable means always",
    statement: "A property that is marked immutable is so in every state and kind of the resource.",
    fix: "Declare it updatable, or split it in two.",
    severity: "blocking",
    category: "schemas",
    perspective: "operations",
  },
  {
    id: "OAPI024",
    title: "Arrays keep their order",
    statement:
      "A GET returns an array's items in the order in which they were written, or What-If shows a change on every run.",
    fix: "Store and return the order as given.",
    severity: "blocking",
    category: "schemas",
    perspective: "operations",
  },
  {
    id: "OAPI025",
    title: "A property has one type",
    statement: "A property has one JSON type, and comes back as the type in which it was written.",
    fix: "Use a property for each type.",
    severity: "warning",
    category: "schemas",
    perspective: "sdk",
  },
  {
    id: "OAPI026",
    title: "Values come back as written",
    statement: "A GET returns a value with the letter case and formatting in which it was written.",
    fix: "Keep the value as given, and normalise only for comparison.",
    severity: "blocking",
    category: "schemas",
    perspective: "operations",
  },
  {
    id: "OAPI034",
    title: "A property has one owner",
    statement: "A property is set by clients or by the service, never by both.",
    fix: "Split it into the wanted value and a read-only actual one.",
    severity: "blocking",
    category: "schemas",
    perspective: "operations",
  },
  {
    id: "PLCY001",
    title: "A value holds one thing",
    statement: "A string does not pack several values together, so that Azure Policy can test each of them.",
    fix: "Give each part a property.",
    severity: "warning",
    category: "schemas",
    perspective: "operations",
  },
  {
    id: "PLCY003",
    title: "Policy can judge a resource from its request",
    statement:
      "Few of the properties that a policy would test are read-only values that appear only after creation, when it is too late to deny.",
    fix: "Let the request state what a policy would test.",
    severity: "warning",
    category: "schemas",
    perspective: "operations",
  },
  {
    id: "PLCY009",
    title: "Settings are properties",
    statement:
      "A setting that matters to Azure Policy can be set by PUT and read by GET, and not only through a POST action, which policies do not see.",
    fix: "Make the setting a property of the resource.",
    severity: "warning",
    category: "resources",
    perspective: "security",
  },
  {
    id: "ARG002",
    title: "Resources hold no customer content",
    statement:
      "A resource's properties hold no customer content or personal data, since Azure Resource Graph copies them across regions.",
    fix: "Move it to the data plane, or behind a POST action.",
    severity: "blocking",
    category: "security",
    perspective: "security",
  },
];
