import type { Documents } from "../source/documents.ts";

export interface LintMessage {
  rule: string;
  severity: "error" | "warning";
  file: string;
  /** The linter's own JSON path. For a Spectral rule it may lead on through a `$ref`. */
  path: (string | number)[];
  message: string;
}

/** LintDiff's rules are spread over two of these. */
export interface Engine {
  severities: ReadonlyMap<string, LintMessage["severity"]>;
  run(documents: Documents, files: readonly string[], rules: readonly string[]): Promise<LintMessage[]>;
}

/** A file as JSON text; an empty object for one that cannot be read or parsed. */
export function textForLinter(documents: Documents, file: string): string {
  // The native engine runs a `$ref` as JSONPath, where a bracket can open a script.
  const defused = (key: string, value: unknown) =>
    key === "$ref" && typeof value === "string" ? value.replace(/#.*\(.*/s, "#/unresolvable") : value;
  return JSON.stringify(documents.get(file)?.content.data ?? {}, defused, 2);
}
