import type { Judged } from "./judged.ts";

export const writeRules: Judged[] = [
  {
    id: "RPC-Put-V1-16",
    title: "A PUT creates no other tracked resource",
    statement:
      "A PUT creates no tracked resource besides the one that it names, since the other would escape its owner's policies, locks and templates.",
    fix: "Have the client create the other resource and pass its id.",
    severity: "blocking",
    category: "resources",
    perspective: "operations",
  },
  {
    id: "RPC-Put-V1-17",
    title: "A PUT creates no other proxy resource",
    statement:
      "A PUT creates no proxy resource besides the one that it names, since a template would not know of the other.",
    fix: "Have the client create the other resource with a PUT of its own.",
    severity: "warning",
    category: "resources",
    perspective: "operations",
  },
  {
    id: "RPC-Put-V1-20",
    title: "A PUT is idempotent",
    statement:
      "Sending the same PUT again leaves the resource as it is and succeeds, since every deployment of a template repeats it.",
    fix: "Make a repeated PUT harmless, and move one-off effects to a POST action.",
    severity: "blocking",
    category: "operations",
    perspective: "operations",
  },
  {
    id: "WHATIF-004",
    title: "A PUT replaces",
    statement:
      "A PUT replaces the whole resource: what the body leaves out goes back to its default and is not kept from before.",
    fix: "Leave merging to PATCH.",
    severity: "blocking",
    category: "operations",
    perspective: "operations",
  },
  {
    id: "RPC-Patch-V1-04",
    title: "A PATCH of tags replaces them all",
    statement: "When a PATCH has `tags`, they take the place of all the resource's tags.",
    fix: "Replace the tags rather than merging them, and say so.",
    severity: "blocking",
    category: "operations",
    perspective: "operations",
  },
  {
    id: "RPC-Patch-V1-05",
    title: "A PATCH is a JSON merge patch",
    statement:
      "A PATCH follows JSON merge patch: what is left out stays, `null` removes, and an array is replaced whole.",
    fix: "Follow RFC 7396.",
    severity: "blocking",
    category: "operations",
    perspective: "sdk",
  },
  {
    id: "RPC-Patch-V1-07",
    title: "A PATCH does not create",
    statement: "A PATCH of a resource that does not exist answers 404.",
    fix: "Answer 404, and leave creation to PUT.",
    severity: "blocking",
    category: "operations",
    perspective: "operations",
  },
  {
    id: "OAPI018",
    title: "Unknown properties are refused",
    statement:
      "A write with a property that its API version does not have answers 400, so that a misspelling is not silently lost.",
    fix: "Refuse unknown properties.",
    severity: "blocking",
    category: "operations",
    perspective: "operations",
  },
  {
    id: "OAPI021",
    title: "Read-only values may be sent back",
    statement:
      "A write that sends back the read-only values of a GET succeeds, so that a client can read, change and write.",
    fix: "Ignore read-only properties in requests.",
    severity: "blocking",
    category: "operations",
    perspective: "operations",
  },
  {
    id: "OAPI030",
    title: "An immutable value may be sent again",
    statement: "A write that repeats the present value of an immutable property succeeds.",
    fix: "Compare the value, and refuse only a change.",
    severity: "blocking",
    category: "operations",
    perspective: "operations",
  },
  {
    id: "OAPI031",
    title: "An immutable value cannot be changed",
    statement: "A write that changes an immutable property answers 400; the change is not silently ignored.",
    fix: "Refuse the change, with an error that names the property.",
    severity: "blocking",
    category: "operations",
    perspective: "operations",
  },
];
