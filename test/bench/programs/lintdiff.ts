// The peer: every ARM rule of both of LintDiff's engines on the whole of each file, without AutoRest around them.
import { engines } from "../../../src/lintdiff/engines.ts";
import { Documents } from "../../../src/source/documents.ts";
import { FolderTree } from "../../../src/source/folder-tree.ts";

const documents = new Documents(new FolderTree(".", false));
const messages = [];
for (const engine of engines) {
  messages.push(await engine.run(documents, process.argv.slice(2), [...engine.severities.keys()]));
}
console.log(JSON.stringify(messages.flat()));
