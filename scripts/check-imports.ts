import { readdirSync, readFileSync } from "node:fs";
import { sep } from "node:path";
import { importProblems } from "./import-direction.ts";

const files = readdirSync("src", { recursive: true, encoding: "utf8" })
  .filter((name) => name.endsWith(".ts"))
  .map((name) => `src/${name.replaceAll(sep, "/")}`);
const problems = importProblems(Object.fromEntries(files.map((file) => [file, readFileSync(file, "utf8")])));

console.log(problems.length > 0 ? problems.join("\n") : `The imports of ${files.length} files point the right way.`);
process.exitCode = problems.length > 0 ? 1 : 0;
