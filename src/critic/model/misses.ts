import { Type } from "@sinclair/typebox";
import type { RuleStatement } from "../../contract/catalogue.ts";
import { Closed } from "../../contract/common.ts";
import type { Draft } from "../../contract/draft.ts";
import { fits } from "../../contract/validate.ts";
import type { LikelyMiss } from "../../contract/verdict.ts";
import { tokensIn } from "../../model/budget.ts";
import { asData } from "../../model/data.ts";
import { excerptsOf, type Row, rowLegend, shown } from "../../model/excerpts.ts";
import type { Model } from "../../model/model.ts";

const maxMisses = 8;
const maxTokens = 12_000;
const contextLines = 8;
const maxMessage = 400;

const miss = { rule: Type.String(), file: Type.String(), line: Type.Integer(), message: Type.String() };
const Miss = Type.Object(miss);

/** Advice only: one look, at as much of the change to `files` as one question holds, for what the reviewer passed over. */
export async function likelyMisses(
  model: Model,
  { findings }: Draft,
  filters: readonly RuleStatement[],
  files: readonly string[],
  rowsOf: (file: string) => Row[],
): Promise<LikelyMiss[]> {
  let room = Math.min(maxTokens, model.budget.left / 4);
  const seen = files
    .flatMap((file) => excerptsOf(rowsOf(file), contextLines, room / 2).map((rows) => ({ file, rows })))
    .filter(({ rows }) => {
      room -= tokensIn(shown(rows));
      return room >= 0;
    });
  if (seen.length === 0 || filters.length === 0) return [];
  const isShown = (file: string, line: number) =>
    seen.some((excerpt) => excerpt.file === file && excerpt.rows.some((row) => row.line === line));
  const known = findings.filter(({ file, line }) => isShown(file, line)).slice(0, maxMisses * 4);

  const { misses } = await model.ask({
    name: "misses",
    instructions: [
      `You are the critic of an API review. Name at most ${maxMisses} faults on added lines that its findings miss; most changes have none. ${rowLegend} Look through these filters, and give a filter's id as \`rule\`:`,
      ...filters.map(({ id, statement }) => `${id}: ${statement}`),
    ].join("\n"),
    material: [
      ...seen.map(({ file, rows }) => asData(file, shown(rows))),
      asData("its findings", known.map(({ line, message }) => `line ${line}: ${message}`).join("\n")),
    ].join("\n"),
    schema: Type.Object({ misses: Type.Array(Type.Unknown()) }),
    requested: Closed({ misses: Type.Array(Closed(miss)) }),
  });
  return misses
    .filter((item) => fits(Miss, item))
    .filter(({ rule, file, line }) => filters.some(({ id }) => id === rule) && isShown(file, line))
    .filter(
      ({ rule, file, line }) => !known.some((each) => each.rule === rule && each.file === file && each.line === line),
    )
    .slice(0, maxMisses)
    .map(({ rule, file, line, message }) => ({
      key: `${rule} ${file}:${line}`,
      rule,
      file,
      line,
      message: message.slice(0, maxMessage),
    }));
}
