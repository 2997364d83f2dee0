import { availableParallelism, cpus, loadavg } from "node:os";
import { Argument, Command } from "commander";
import { messageOf } from "../../src/contract/errors.ts";
import { corpus, hasCorpus } from "../support/corpus.ts";
import { wholeNumber } from "../support/whole-number.ts";
import { cli, redoclyVersion } from "./contenders.ts";
import { gateOverhead } from "./gate.ts";
import { interleave } from "./measure.ts";
import { races } from "./races.ts";
import { dimensions } from "./scaling.ts";
import { heading, raceHeading, raceRow, row, scalingHeading, scalingRow } from "./tables.ts";

const names = ["peers", ...Object.keys(races), "scaling", ...Object.keys(dimensions), "gate", "ways"];
const command = new Command("npm run bench --")
  .description("Times whole processes of dist/cli.js and its peers, and prints Markdown.")
  .addArgument(
    new Argument("[rows...]", "rows, or the sections peers, scaling, gate and ways (default: all)").choices(names),
  )
  .option("--repeats <n>", "runs of each side; LintDiff runs once on Network", wholeNumber, 5)
  .option("--scale <n>", "multiply the sizes of the scaling rows, so that start-up hides less", wholeNumber, 1)
  .parse();
const { repeats, scale } = command.opts<{ repeats: number; scale: number }>();

type Rows = [name: string, measure: () => string | Promise<string>][];

/** A row that fails is named, and the others still run. */
async function section(title: string, top: string, rows: Rows): Promise<void> {
  const chosen = rows.filter(
    ([name]) => command.args.length === 0 || command.args.some((arg) => arg === name || arg === title),
  );
  if (chosen.length > 0) console.log(top);
  for (const [name, measure] of chosen) {
    try {
      console.log(await measure());
    } catch (error) {
      console.log(row(name, "not measured"));
      console.error(`${name}: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
}

function needCorpus(): void {
  if (!hasCorpus)
    throw new Error(`This row needs the corpus of real specs. ${corpus} is absent; set COUNTERSIGN_CORPUS.`);
}

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model.trim()}, load ${loadavg()[0]?.toFixed(1)}`;
console.log(`Node ${process.version}; ${machine}; Redocly ${redoclyVersion}.`);
console.log(`Wall time and peak memory of whole processes: medians of ${repeats} interleaved runs.`);

await section(
  "peers",
  raceHeading,
  Object.entries(races).map(([name, race]) => [
    name,
    () => {
      if (!race.generated) needCorpus();
      const { ours, peer } = race.prepare();
      return raceRow(race, ...interleave(ours, peer, repeats));
    },
  ]),
);

await section(
  "scaling",
  scalingHeading,
  Object.entries(dimensions).map(([name, { usual, prepare }]) => [
    name,
    async () => {
      const size = usual * scale;
      return scalingRow(name, size, ...interleave(await prepare(size), await prepare(size * 10), repeats));
    },
  ]),
);

await section(
  "gate",
  heading("What the gate adds to its tests", "Files in the repository", "Seconds"),
  [100, 2000, 10_000].map((files) => [
    `${files} files`,
    () => row(files, gateOverhead(cli, files, repeats).toFixed(2)),
  ]),
);

await section("ways", heading("Through each way in", "Way", "Small", "Large"), [
  [
    "ways",
    async () => {
      needCorpus();
      // The fake GitHub is large, and a large parent starts every timed process more slowly.
      return (await import("./ways.ts")).waysRows(repeats);
    },
  ],
]);
