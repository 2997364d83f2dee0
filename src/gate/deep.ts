import type { DeepTestsConfig } from "../contract/test-config.ts";
import { matcher } from "../source/globs.ts";
import type { Tree } from "../source/tree.ts";
import { textOf } from "./line-changes.ts";
import { testsOf } from "./roles.ts";
import type { Selection } from "./run-suite.ts";
import type { Suite } from "./suites.ts";

export type DeepSelection = Selection & { categories: string[] };

export interface DeepChange {
  /** Every changed path, both ends of a rename included. */
  paths: readonly string[];
  /** The changed test files, each with its text and the lines added to it. */
  tests: readonly { text: string; added: string }[];
  labels: readonly string[];
}

/** The categories that a change calls for, in the config's order. */
export function chooseCategories(config: DeepTestsConfig, { paths, tests, labels }: DeepChange): string[] {
  const categories = Object.entries(config.categories);
  const all = categories.map(([name]) => name);
  const runAll = (config["run-all-label"] ?? "run-all-tests").toLowerCase();
  if (labels.some((label) => label.toLowerCase() === runAll)) return all;

  const markedIn = (text: string) => categories.filter(([, it]) => hasMarker(text, it.markers)).map(([name]) => name);
  // A file may hold tests of many categories; where the change adds a marker, that is the one that it is about.
  const marked = tests.flatMap(({ text, added }) => (markedIn(added).length > 0 ? markedIn(added) : markedIn(text)));
  const chosen = categories
    .filter(([name, it]) => marked.includes(name) || [it.paths, it.files].some((globs) => paths.some(matcher(globs))))
    .map(([name]) => name);
  return chosen.length === 0 && paths.some(matcher(config["run-all-paths"])) ? all : chosen;
}

/** A category's tests are the files that it lists or that carry its marker; one that says neither has them all. */
export function selectDeepTests(
  config: DeepTestsConfig,
  suite: Suite,
  categories: string[],
  tree: Tree,
  allFiles: readonly string[],
): DeepSelection {
  const candidates = testsOf(suite, allFiles);
  const tests = categories.map((name) => {
    const { files, markers } = config.categories[name] ?? {};
    if (markers) tree.prefetch(candidates);
    const isListed = matcher(files);
    return (file: string) =>
      (!files && !markers) || isListed(file) || (markers && hasMarker(textOf(tree, file), markers));
  });
  return { suite, categories, files: candidates.filter((file) => tests.some((has) => has(file))) };
}

/** `@slow` is not in `@slower`. */
function hasMarker(text: string, markers: readonly string[] = []): boolean {
  return markers.some((marker) =>
    text
      .split(marker)
      .slice(1)
      .some((rest) => !(/\w$/.test(marker) && /^\w/.test(rest))),
  );
}
