import type { Report } from "bombowa";
import { type Call, type Command, complain, type ExitCode, exitCodes } from "../base/call.js";
import { readStart, type Source } from "../base/files.js";
import { printMistakes } from "../base/report.js";
import { styled } from "../base/terminal.js";

type Verdict = Pick<Report, "valid" | "diagnostics"> & Partial<Pick<Report, "uncheckedParts">>;

function passes({ options }: Call, { valid, diagnostics, uncheckedParts = [] }: Verdict): boolean {
  return options.strict ? diagnostics.length === 0 && uncheckedParts.length === 0 : valid;
}

function printVerdict(call: Call, source: Source, verdict: Verdict, remark: string): void {
  const { out, words } = call;
  const { valid, diagnostics, uncheckedParts = [] } = verdict;
  printMistakes(out, words, source, diagnostics);
  if (!valid) {
    out.line(`${source.path}: `, styled("error", words.invalid), remark);
    return;
  }
  for (const { line, column, label } of uncheckedParts) {
    out.line(styled("strong", `${source.path}:${line}:${column}:`), ` ${words.notChecked}: ${label}`);
  }
  const unchecked = uncheckedParts.length;
  const headline = unchecked === 0 ? styled("good", words.valid) : styled("warning", words.noMistakeFound(unchecked));
  const ending = passes(call, verdict) ? [] : ["; ", styled("error", words.failsStrict)];
  out.line(`${source.path}: `, headline, remark, ...ending);
}

function remarkOn({ words }: Call, { capabilityApi, unchecked }: Report): string {
  if (capabilityApi === null) return "";
  return `; Capability API ${capabilityApi}${unchecked.length === 0 ? "" : ` ${words.orLater}`}`;
}

async function run(call: Call): Promise<ExitCode> {
  const { api, operands, options, words, out, err } = call;
  const arena = options.arena === undefined ? undefined : await readStart(call, options.arena);
  const reports: (Verdict & { file: string; ruleset?: string })[] = [];
  let unreadable = false;
  for (const file of operands) {
    try {
      const ruleset = await readStart(call, file);
      const report = api.validate(ruleset.text);
      reports.push({ file, ...report });
      if (!options.json) printVerdict(call, ruleset, report, remarkOn(call, report));
      if (!arena || !report.valid) continue;

      const arenaReport = api.validateArena(arena.text, ruleset.text);
      reports.push({ file: arena.path, ruleset: file, ...arenaReport });
      if (!options.json) printVerdict(call, arena, arenaReport, ` ${words.arenaFor(file)}`);
    } catch (error) {
      complain(err, error);
      unreadable = true;
    }
  }
  if (options.json) out.json(reports);
  if (unreadable) return exitCodes.unusable;
  return reports.every((report) => passes(call, report)) ? exitCodes.fine : exitCodes.invalid;
}

export const validate: Command = { options: ["json", "strict", "arena"], operands: { least: 1, most: Infinity }, run };
