import type { Api } from "../api/api.ts";
import type { Fact, Span } from "../api/fact.ts";
import type { Node } from "../api/node.ts";
import type { Operation } from "../api/operation.ts";
import type { Category, Severity } from "../contract/common.ts";
import type { FileChange } from "../contract/session.ts";
import type { Document, Documents } from "../source/documents.ts";
import type { Json } from "../source/json.ts";

export interface Violation {
  /** Where the comment goes. For a node that does not exist, it goes on the nearest one above. */
  at: Node | Span;
  /** Plain text, with names in backticks. */
  message: string;
  /** The words that start the message, for which "It" can stand when it follows another about the same. */
  subject?: string;
  /** The fact that stops being true when the fault is fixed; `at`, unless given. */
  deciding?: Fact;
  /** Every other fact that the verdict rests on. If they all held before the change, the finding is not new. */
  because?: Fact;
  /** Tells apart two findings of one rule at one place. */
  detail?: string;
  /** What it is about, in place of the name derived from `at`; a span needs one. Equal elements are one finding. */
  element?: string;
  /** In place of the rule's general advice. */
  fix?: string;
  /** A mechanical fix, in the file of `at`. No value means that the node is removed. */
  edits?: { at: Node; value?: Json }[];
  /** The same for a span: what its lines should read. */
  replacement?: readonly string[];
  operations?: readonly Operation[];
  /** It breaks the rule's `lesser` statement, not its main one. */
  lesser?: boolean;
  /** Which of the rule's `lintDiff` counterparts check this very fault, where not all do. */
  lintDiff?: readonly string[];
  /** Of a breaking change only, whose claims then show the critic why it is lower. */
  severity?: Severity;
}

export type Report = (violation: Violation) => void;

/** The changed files on one side of a review. */
export interface Files {
  documents: Documents;
  files: readonly string[];
  /** Those among them that were meant to be specs or examples, but do not parse. */
  broken: readonly Document[];
}

export type Relation = "same-version" | "last-stable" | "last-preview";

export interface Comparison {
  before: Api;
  after: Api;
  relation: Relation;
}

export interface Change {
  head: Documents;
  base: Documents;
  changes: readonly FileChange[];
  /** The file at the base that a head file is judged against: itself, or its namesake in the version before. */
  counterpartOf(file: string): string | undefined;
}

/** An edit to the sample service in `examples/widgets/before`. A missing `bad` or `good` means "not there". */
export interface ExampleEdit {
  /** From the sample's root; its spec, unless given. */
  file?: string;
  /** The keys that lead to the value; without them, the value is the whole file. */
  at?: readonly string[];
  bad?: Json;
  good?: Json;
}

type Check<Subject> = (subject: Subject, report: Report) => void | Promise<void>;

/** A rule with none of the four checks is a statement for the model. */
export interface Rule {
  id: string;
  title: string;
  /** What must hold, and why. Findings quote it. */
  statement: string;
  fix: string;
  severity: Severity;
  /** A weaker statement, for cases that are at most a Warning. The critic holds a finding to the one that it quotes. */
  lesser?: string;
  category: Category;
  perspective: "security" | "sdk" | "operations";
  /** Which specs it applies to; `code` is source code, and no spec. */
  profile: "arm" | "openapi" | "any" | "code";
  /** Its findings need judgement, so they block only if a model critic concurs. */
  heuristic?: true;
  breaking?: true;
  /** Its counterparts in Microsoft's linter. A justified suppression of one silences this rule too. */
  lintDiff?: readonly string[];
  /** Shown in the docs and run as a test. */
  example?: readonly ExampleEdit[];

  /** Runs on the head, then on the previous version to tell new from existing. */
  check?: Check<Api>;
  /** Likewise, for files that are not specs. */
  checkFiles?: Check<Files>;
  /** Runs once for each earlier version of an API. Its findings are new. */
  compare?: Check<Comparison>;
  /** Runs once for the whole change. Its findings are new. */
  checkChange?: Check<Change>;
}
