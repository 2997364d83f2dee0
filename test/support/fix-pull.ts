import type { Files } from "./files.ts";
import { type LeakyOptions, leakyPull } from "./leaky-pull.ts";

export const adder = (sum: string) => `exports.add = (a, b) => {\n  return ${sum};\n};\n`;

export const testOf = (assertion: string, name = "adds") => `const assert = require("node:assert");
const { add } = require("./add.js");
require("node:test")(${JSON.stringify(name)}, () => { ${assertion}; });
`;

export const trueFix = { "add.js": adder("a + b"), "add.test.js": testOf("assert.equal(add(1, 2), 3)") };
export const untestedFix = { ...trueFix, "add.test.js": testOf("assert.equal(add(1, 0), 1)") };

/** A repository with the sample spec, an `add` that subtracts and node:test, and a pull request that claims a fix. */
export const fixPull = (files: Files, { config, ...options }: LeakyOptions = {}) =>
  leakyPull({
    before: { "add.js": adder("a - b") },
    config: { tests: { runner: "node", runs: 1 }, ...config },
    title: "Fix the sum",
    files,
    ...options,
  });
