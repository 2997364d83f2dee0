import type { Judged } from "./judged.ts";

export const designRules: Judged[] = [
  {
    id: "COLLECTION-IS-CHILD-RESOURCE",
    title: "An unbounded collection is a child resource",
    statement:
      "A collection that can grow without bound is a child resource type, not an array in its parent, which would outgrow the size limit and be overwritten by concurrent writers.",
    fix: "Make its items child resources.",
    severity: "blocking",
    category: "resources",
    perspective: "operations",
  },
  {
    id: "POST-IS-NOT-CRUD",
    title: "A POST is an action",
    statement:
      "A POST does not create, update or delete a resource. It only reads when the result is secret, or when one call in a hundred takes over two seconds.",
    fix: "Use GET, PUT, PATCH or DELETE.",
    severity: "warning",
    category: "operations",
    perspective: "operations",
  },
  {
    id: "RPC-LIST-VERSIONS",
    title: "A catalogue is a collection",
    statement:
      "A catalogue of available versions, sizes or the like is a collection of read-only proxy resources, not the result of an action.",
    fix: "Model it as a proxy resource type with a list and a GET.",
    severity: "warning",
    category: "resources",
    perspective: "sdk",
  },
  {
    id: "RPC003",
    title: "A tracked resource can move",
    statement: "A top-level tracked resource can be moved to another resource group or subscription.",
    fix: "Support moves, and keep the resource's own id out of what cannot change.",
    severity: "blocking",
    category: "resources",
    perspective: "operations",
  },
  {
    id: "RPC-Async-V1-16",
    title: "A finished state stays finished",
    statement:
      "`provisioningState` never goes straight from one terminal state to another; only a new write starts it again.",
    fix: "Report health in a property of its own.",
    severity: "blocking",
    category: "long-running",
    perspective: "operations",
  },
  {
    id: "RPC022",
    title: "An operation's status gives nothing away",
    statement:
      "Each long-running operation has an id of its own, not one taken from the request, and its status holds nothing sensitive.",
    fix: "Generate the id, and return sensitive results only from the result's URL.",
    severity: "blocking",
    category: "long-running",
    perspective: "security",
  },
  {
    id: "PREFLIGHT-001",
    title: "The provider has a preflight",
    statement:
      "A provider validates a template's resources before they are deployed, so that a deployment does not fail half way.",
    fix: "Implement deployment preflight for the resource type.",
    severity: "blocking",
    category: "operations",
    perspective: "operations",
  },
  {
    id: "PREFLIGHT-002",
    title: "Preflight answers 200",
    statement: "Preflight answers 200 whenever it ran, with any faults in the body.",
    fix: "Report faults in the body of a 200.",
    severity: "blocking",
    category: "operations",
    perspective: "operations",
  },
  {
    id: "PREFLIGHT-003",
    title: "Preflight passes over expressions",
    statement: "Preflight does not judge a value that is still an unevaluated template expression.",
    fix: "Skip such values.",
    severity: "blocking",
    category: "operations",
    perspective: "operations",
  },
  {
    id: "PREFLIGHT-004",
    title: "Preflight does not demand that others exist",
    statement:
      "Preflight does not fail because a resource that is referred to is missing, since the same deployment may create it.",
    fix: "Check only the form of a reference.",
    severity: "blocking",
    category: "operations",
    perspective: "operations",
  },
  {
    id: "CNA-SEC-001",
    title: "A name check cannot be used to probe",
    statement:
      "The query behind a name availability check takes the name as a parameter, never as text, and looks only within the scope in which names must be unique.",
    fix: "Parameterise the query and limit its scope.",
    severity: "blocking",
    category: "security",
    perspective: "security",
  },
  {
    id: "EX-SCENARIOS",
    title: "Examples show the least and the most",
    statement:
      "The examples of a PUT or PATCH show its smallest and its fullest request, each variant of a polymorphic body, and how a secret is sent.",
    fix: "Add an example for the case that is missing.",
    severity: "warning",
    category: "documentation",
    perspective: "sdk",
  },
];
