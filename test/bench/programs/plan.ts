// The planning stage alone, in the repository here, on a request that is saved in a file.
import { readFileSync } from "node:fs";
import { Git } from "../../../src/source/git.ts";
import { planPosting } from "../../../src/stages/plan.ts";

const request = JSON.parse(readFileSync(process.argv[2] ?? "", "utf8"));
console.log(JSON.stringify(await planPosting({ ...request, git: new Git(".") })));
