import type { SuiteConfig } from "../../src/contract/test-config.ts";
import type { Files } from "../support/files.ts";
import { tool } from "./tools.ts";

/** A call of the library with the value that it should give, or a test that does something else. */
export type Case = [call: string, expected: number] | "hang" | "skip" | { flakyBy: string };

/** One small project, written for each runner. */
export interface Language {
  title: string;
  installed: boolean;
  suite: SuiteConfig;
  project: Files;
  /** Functions of `a` and `b`, by name. The library imports `shared`. */
  library(functions: Record<string, string>): Files;
  brokenShared: Files;
  testFile(name: string): string;
  tests(cases: Record<string, Case>): string;
}

const lines = <T>(items: Record<string, T>, write: (name: string, item: T) => string) =>
  Object.entries(items)
    .map(([name, item]) => `${write(name, item)}\n`)
    .join("");

function javascript(runner: "node" | "vitest" | "jest"): Language {
  const isModule = runner !== "jest";
  const load = (names: string, from: string) =>
    isModule ? `import ${names} from "${from}";\n` : `const ${names} = require("${from}");\n`;
  const framework = { node: load("{ test }", "node:test"), vitest: load("{ test }", "vitest"), jest: "" }[runner];
  const body = (it: Case) => {
    if (it === "hang") return "for (;;) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);";
    if (it === "skip") return "";
    if (Array.isArray(it)) return `assert.strictEqual(${it[0]}, ${it[1]});`;
    return `fs.appendFileSync("${it.flakyBy}", "x"); assert.ok(fs.statSync("${it.flakyBy}").size % 2 === 0);`;
  };
  return {
    title: runner,
    installed: true,
    suite: { runner, ...(runner !== "node" && { command: tool(runner) }) },
    project: {
      "package.json": isModule ? { type: "module" } : { jest: { transform: {} } },
      "src/shared.js": "// Nothing yet.\n",
    },
    library: (functions) => ({
      "src/calc.js":
        (isModule ? 'import "./shared.js";\n' : 'require("./shared.js");\n') +
        lines(functions, (name, value) => `${isModule ? "export const " : "exports."}${name} = (a, b) => ${value};`),
    }),
    brokenShared: { "src/shared.js": "const = ;\n" },
    testFile: (name) => `src/${name}.test.js`,
    tests: (cases) =>
      framework +
      load("assert", "node:assert") +
      load("fs", "node:fs") +
      load(`{ ${called(cases).join(", ")} }`, "./calc.js") +
      lines(cases, (name, it) => `test${it === "skip" ? ".skip" : ""}("${name}", () => { ${body(it)} });`),
  };
}

const called = (cases: Record<string, Case>) => [
  ...new Set(["add", ...Object.values(cases).flatMap((it) => (Array.isArray(it) ? [it[0].split("(")[0]] : []))]),
];

const python: Language = {
  title: "pytest",
  installed: tool("pytest") !== undefined,
  suite: { runner: "pytest", command: tool("pytest") },
  project: { "shared.py": "" },
  library: (functions) => ({
    "calc.py": `import shared\n${lines(functions, (name, value) => `def ${name}(a, b): return ${value}`)}`,
  }),
  brokenShared: { "shared.py": "def (:\n" },
  testFile: (name) => `tests/test_${name}.py`,
  tests: (cases) =>
    `import os, time, pytest\nfrom calc import ${called(cases).join(", ")}\n${lines(cases, (name, it) => {
      const start = `def test_${name}():`;
      if (it === "hang") return `${start} time.sleep(3600)`;
      if (it === "skip") return `${start} pytest.skip("later")`;
      if (Array.isArray(it)) return `${start} assert ${it[0]} == ${it[1]}`;
      return `${start} print(end="x", file=open("${it.flakyBy}", "a"), flush=True); assert os.path.getsize("${it.flakyBy}") % 2 == 0`;
    })}`,
};

const go: Language = {
  title: "go",
  installed: tool("go") !== undefined,
  suite: { runner: "go", command: `GOTOOLCHAIN=local GOPROXY=off CGO_ENABLED=0 ${tool("go")} test` },
  project: { "go.mod": "module example.com/calc\n\ngo 1.19\n", "calc/shared.go": "package calc\n" },
  library: (functions) => ({
    "calc/calc.go": `package calc\n${lines(functions, (name, value) => `func ${name}(a, b int) int { return ${value} }`)}`,
  }),
  brokenShared: { "calc/shared.go": "package calc\nvar _ = missing\n" },
  testFile: (name) => `calc/${name}_test.go`,
  tests: (cases) =>
    `package calc\nimport ("os"; "testing"; "time")\nvar _, _, _ = os.Stat, time.Sleep, testing.Short\n${lines(
      cases,
      (name, it) => {
        const test = (body: string) => `func Test_${name}(t *testing.T) { ${body} }`;
        if (it === "hang") return test("time.Sleep(time.Hour)");
        if (it === "skip") return test("t.Skip()");
        if (Array.isArray(it)) return test(`if got := ${it[0]}; got != ${it[1]} { t.Fatal("got", got) }`);
        return test(
          `b, _ := os.ReadFile("${it.flakyBy}"); os.WriteFile("${it.flakyBy}", append(b, 'x'), 0o600); if len(b)%2 == 0 { t.Fail() }`,
        );
      },
    )}`,
};

export const node = javascript("node");
export const languages = [node, javascript("vitest"), javascript("jest"), python, go];
