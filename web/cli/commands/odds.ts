import type { CheckRequest, CheckResult, Forecast, Table } from "bombowa";
import { chanceOfPassing, percentIn } from "../../api/chances.js";
import { splitAtEquals } from "../base/arguments.js";
import { about, type Call, type Command, type ExitCode, exitCodes, Stop, warn } from "../base/call.js";
import { tableOf, tableOptions } from "../base/table.js";

function attributesOf({ operands, words }: Call): Record<string, string> {
  const pairs = operands.slice(1).map((operand): [string, string] => {
    const [key, value] = splitAtEquals(operand);
    if (value === undefined) throw new Stop(words.notAnAttribute(operand));
    return [key.toLowerCase(), value];
  });
  return Object.fromEntries(pairs);
}

const percent = (chance: number | undefined, { language }: Call): string =>
  chance === undefined ? "-" : percentIn(language, chance, 2);

function printNotices(call: Call, forecasts: Forecast[]): void {
  const notices = forecasts.flatMap(({ cause, rollers }) => cause ?? rollers.flatMap((roller) => roller.notices));
  for (const message of new Set(notices.map((notice) => notice.message))) warn(call, message);
}

function printOneCheck(call: Call, forecast: Forecast): ExitCode {
  const { options, words, out } = call;
  if (options.json) out.json(forecast);
  if (forecast.cause) throw new Stop(forecast.cause.message, exitCodes.invalid);
  if (options.json) return exitCodes.fine;

  const results = Object.entries(forecast.odds) as [CheckResult, number][];
  const resultRows = results.map(([result, chance]) => [words.results[result], percent(chance, call)]);
  out.table([[words.result, words.chance], ...resultRows]);
  for (const { who, kind, bands, marked } of forecast.rollers) {
    const marks = [
      { label: words.successMark, chance: marked.success },
      { label: words.failureMark, chance: marked.failure },
    ];
    const rows = [...bands, ...(kind === "symbol-pool" ? marks : [])];
    if (rows.length === 0) continue;
    out.line();
    out.table([[who, words.chance], ...rows.map(({ label, chance }) => [label, percent(chance, call)])]);
  }
  printNotices(call, [forecast]);
  return exitCodes.fine;
}

/** The chance of passing, for each skill against each step of the ladder, or against the one that was given. */
function printGrid(call: Call, table: Table, who: string | null, check: CheckRequest): ExitCode {
  const { options, words, out } = call;
  const menu = table.checkMenu(who);
  const only = (label: unknown): { label: string; request: CheckRequest }[] => [{ label: String(label), request: {} }];
  const subjects = check.skill === undefined ? menu.subjects : only(check.skill);
  const steps = (check.dc ?? check.difficulty) === undefined ? menu.ladder : only(check.dc ?? check.difficulty);
  const grid = subjects.map((subject) =>
    steps.map((step) => {
      const forecast = table.forecast(who, { ...subject.request, ...step.request, ...check });
      return { skill: subject.label, difficulty: step.label, ...forecast };
    }),
  );
  const cells = grid.flat();
  if (options.json) {
    out.json(cells);
  } else {
    const passing = (forecast: Forecast): string => percent(chanceOfPassing(forecast), call);
    const rows = grid.map((row, index) => [subjects[index]?.label ?? "", ...row.map(passing)]);
    out.table([[words.chanceToPass, ...steps.map(({ label }) => label)], ...rows]);
    printNotices(call, cells);
  }
  return cells.length > 0 && cells.every(({ cause }) => cause) ? exitCodes.invalid : exitCodes.fine;
}

async function run(call: Call): Promise<ExitCode> {
  const { who = null, ...check } = attributesOf(call);
  const table = await tableOf(call);
  const isOneCheck = "skill" in check && ("dc" in check || "difficulty" in check);
  return about("odds", () =>
    isOneCheck ? printOneCheck(call, table.forecast(who, check)) : printGrid(call, table, who, check),
  );
}

export const odds: Command = { options: tableOptions, operands: { least: 1, most: Infinity }, run };
