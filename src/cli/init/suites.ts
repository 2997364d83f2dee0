import type { SuiteConfig } from "../../contract/test-config.ts";
import type { Documents } from "../../source/documents.ts";
import { memberOf } from "../../source/json.ts";

const installers = [
  ["pnpm-lock.yaml", "corepack pnpm install --frozen-lockfile"],
  ["yarn.lock", "corepack yarn install --frozen-lockfile"],
  ["package-lock.json", "npm ci"],
] as const;

/** The test suites that a repository's files point to. JavaScript and Python projects are looked for at the root. */
export function suitesIn(documents: Documents, files: readonly string[]): SuiteConfig[] {
  const has = (pattern: RegExp) => files.some((file) => pattern.test(file));
  const suites: (SuiteConfig | false | undefined)[] = [
    scriptSuite(documents),
    has(/(^|\/)(test_[^/]*|[^/]*_test)\.py$/) && pythonSuite(documents),
    has(/(^|\/)go\.mod$/) && has(/_test\.go$/) && { runner: "go" },
    has(/Tests?\.(cs|fs|vb)proj$/) && { runner: "dotnet" },
  ];
  return suites.filter((suite) => !!suite);
}

function scriptSuite(documents: Documents): SuiteConfig | undefined {
  const manifest = documents.get("package.json")?.content.data;
  const script = String(memberOf(memberOf(manifest, "scripts"), "test"));
  const packages = ["dependencies", "devDependencies"].flatMap((key) => Object.keys(memberOf(manifest, key) ?? {}));
  const runners = ["vitest", "jest"] as const;
  const runner =
    runners.find((name) => script.includes(name)) ??
    (/\bnode\b.* --test\b/.test(script) ? "node" : runners.find((name) => packages.includes(name)));
  if (!runner) return undefined;
  if (packages.length === 0) return { runner };
  return { runner, setup: installers.find(([lock]) => documents.get(lock))?.[1] ?? "npm install" };
}

function pythonSuite(documents: Documents): SuiteConfig {
  const requirements = ["requirements.txt", "requirements-dev.txt"].filter((file) => documents.get(file));
  // pyproject.toml may hold nothing but other tools' settings.
  const isPackage =
    documents.get("setup.py") ||
    /^\[(project|build-system)\]/m.test(documents.get("pyproject.toml")?.content.text ?? "");
  const wanted = ["pytest", ...requirements.map((file) => `-r ${file}`), ...(isPackage ? ["-e ."] : [])];
  return { runner: "pytest", setup: `python3 -m venv .venv && .venv/bin/pip install ${wanted.join(" ")}` };
}
