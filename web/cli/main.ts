import { readFile } from "node:fs/promises";
import { text as readStream } from "node:stream/consumers";
import { parseArgs } from "node:util";
import { load, type Report } from "bombowa";
import { describeReport, printable } from "./report.js";

const usage = `Usage: bombowa validate [--json] FILE...

Checks Marinara Engine rulesets. A FILE of - is standard input.
Exits with 0 when all are valid, 1 when one is not, and 2 for a wrong call or an unreadable file.

  --json   print the reports as a JSON array

Examples:
  bombowa validate ruleset.json
  cat ruleset.json | bombowa validate --json -`;

const exitCodes = { valid: 0, invalid: 1, unusable: 2 };

function complain(error: unknown): number {
  console.error(`bombowa: ${printable(error instanceof Error ? error.message : String(error))}`);
  return exitCodes.unusable;
}

async function validate(files: string[], json: boolean): Promise<number> {
  const api = await load();
  const reports: (Report & { file: string })[] = [];
  let exitCode = exitCodes.valid;
  for (const file of files) {
    try {
      const text = await (file === "-" ? readStream(process.stdin) : readFile(file, "utf8"));
      const report = api.validate(text);
      if (json) reports.push({ file, ...report });
      else console.log(describeReport(file, text, report));
      if (!report.valid) exitCode = Math.max(exitCode, exitCodes.invalid);
    } catch (error) {
      exitCode = complain(error);
    }
  }
  if (json) console.log(JSON.stringify(reports, null, 2));
  return exitCode;
}

async function main(): Promise<number> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { json: { type: "boolean", default: false }, help: { type: "boolean", short: "h" } },
  });
  const [command, ...files] = positionals;
  if (values.help) {
    console.log(usage);
    return exitCodes.valid;
  }
  if (command === "validate" && files.length > 0) return validate(files, values.json);
  console.error(usage);
  return exitCodes.unusable;
}

process.exitCode = await main().catch(complain);
