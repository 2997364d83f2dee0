import { parseArgs } from "node:util";
import { corpus, hasCorpus } from "../support/corpus.ts";
import { services } from "../support/corpus-sessions.ts";
import { draw } from "./draw.ts";
import { checkOf, newestFoldersOf } from "./newest.ts";

const plainSpecs = ["history/oas3-openai-large-remove-field/head", "history/oas3-twilio-events-remove-param/head"];

const { values } = parseArgs({ options: { seed: { type: "string" }, size: { type: "string", default: "200" } } });
const [seed, size] = [Number(values.seed), Number(values.size)];
if (!hasCorpus || !Number.isInteger(seed) || !Number.isInteger(size) || size < 1) {
  console.error(
    hasCorpus
      ? "Usage: npm run sample -- --seed N [--size 200]"
      : `There is no corpus at ${corpus}. Set COUNTERSIGN_CORPUS to its folder.`,
  );
  process.exit(2);
}

const findings = [];
for (const service of [...services, ...plainSpecs]) {
  const paths = plainSpecs.includes(service) ? [service] : newestFoldersOf(service);
  if (paths.length === 0) continue;
  const review = await checkOf(paths);
  console.error(`${service}: ${review.findings.length} findings, ${review.outcome}`);
  for (const finding of review.findings) findings.push({ ...finding, service });
}

const sample = draw(findings, seed, size).sort((a, b) => a.rule.localeCompare(b.rule));
for (const { id, rule, severity, file, line, message } of sample)
  console.log([id, rule, severity, `${file}:${line}`, message].join("\t"));
const blocking = sample.filter(({ severity }) => severity === "blocking").length;
console.error(`Drew ${sample.length} of ${findings.length} findings, ${blocking} of them Blocking.`);
