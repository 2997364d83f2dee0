// Reads a JSON list of diagrams and prints, for each, how many nodes and edges Mermaid sees, or its error.
// It is a process of its own because it has to stand in for the browser's sanitiser.
import { json } from "node:stream/consumers";
import purify from "dompurify";

Object.assign(purify, { addHook() {}, sanitize: (text) => text });
const { default: mermaid } = await import("mermaid");
mermaid.initialize({});

const results = [];
for (const source of await json(process.stdin)) {
  try {
    await mermaid.parse(source);
    const { db } = await mermaid.mermaidAPI.getDiagramFromText(source);
    results.push({ nodes: db.getVertices().size, edges: db.getEdges().length });
  } catch (error) {
    results.push({ error: `${error.message}\n${source}` });
  }
}
console.log(JSON.stringify(results));
