import type { Report } from "bombowa";
import { type Call, type Command, complain, type ExitCode, exitCodes } from "../base/call.js";
import { readStart, type Source } from "../base/files.js";
import { printMistakes } from "../base/report.js";
import { styled } from "../base/terminal.js";

type Verdict = Pick<Report, "valid" | "diagnostics">;

function printVerdict({ out, words }: Call, source: Source, { valid, diagnostics }: Verdict, remark: string): void {
  printMistakes(out, words, source, diagnostics);
  out.line(`${source.path}: `, valid ? styled("good", words.valid) : styled("error", words.invalid), remark);
}

function remarkOn({ words }: Call, { capabilityApi, unchecked }: Report): string {
  if (capabilityApi === null) return "";
  const version = `; Capability API ${capabilityApi}`;
  return unchecked.length === 0 ? version : `${version} ${words.orLaterUnchecked(unchecked.join(", "))}`;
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
  return reports.every(({ valid }) => valid) ? exitCodes.fine : exitCodes.invalid;
}

export const validate: Command = { options: ["json", "arena"], operands: { least: 1, most: Infinity }, run };
