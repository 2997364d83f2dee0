/** A key, any one key (`*`), or any number of keys (`..`). */
export type Step = { key: string } | "any" | "descend";

export type JsonPath = readonly (string | number)[];

const stepPattern =
  /(\.\.(?=[^.]))|\.?\[\s*(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)'|(\d+|\*))\s*\]|(?:\.|(?<=\.\.))([^.[\]()]+)/gy;

/** Reads the plain part of JSONPath. Undefined for a filter, a script or anything else: `where` is never evaluated. */
export function stepsOf(where: string): Step[] | undefined {
  const text = where.trim();
  const matches = [...text.slice(1).matchAll(stepPattern)];
  if (`$${matches.map(([whole]) => whole).join("")}` !== text) return undefined;
  return matches.map(([, dots, double, single, index, name]) => {
    if (dots) return "descend";
    const bare = index ?? name;
    return bare === "*" ? "any" : { key: bare ?? (double ?? single ?? "").replace(/\\(.)/g, "$1") };
  });
}

/** The keys of a `where` that names one place. */
export function pathOf(where: string): string[] | undefined {
  const steps = stepsOf(where);
  return steps?.every((step) => typeof step === "object") ? steps.map(({ key }) => key) : undefined;
}

/** Whether the steps lead to `path` or to something that holds it. */
export function leadsTo(steps: readonly Step[], path: JsonPath): boolean {
  let depths = [0];
  for (const step of steps) {
    const [least] = depths;
    if (least === undefined) return false;
    depths =
      step === "descend"
        ? Array.from({ length: path.length - least + 1 }, (_, index) => least + index)
        : depths.filter((at) => at < path.length && (step === "any" || step.key === `${path[at]}`)).map((at) => at + 1);
  }
  return depths.length > 0;
}

/** The `where:` that names exactly `path`. */
export function whereOf(path: JsonPath): string {
  const step = (key: string | number) =>
    typeof key === "string" && /^[A-Za-z_]\w*$/.test(key) ? `.${key}` : `[${JSON.stringify(key)}]`;
  return `$${path.map(step).join("")}`;
}
