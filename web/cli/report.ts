// A report as a compiler prints one.
import type { Diagnostic, Report } from "bombowa";

/** How much of a long line stands on each side of a mistake. */
const surroundings = 60;

/** A file's text must not steer the terminal. */
export function printable(text: string): string {
  return text.replaceAll("\t", " ").replace(/\p{Cc}/gu, "\uFFFD");
}

function markedSource(source: string, { line, column, endLine, endColumn }: Diagnostic): string[] {
  const start = column - 1;
  const before = source.slice(Math.max(0, start - surroundings), start);
  const rest = source.slice(start, start + surroundings);
  const token = endLine === line ? rest.slice(0, endColumn - column) : rest;
  return [`  ${before}${rest}`, `  ${" ".repeat([...before].length)}${"^".repeat([...token].length || 1)}`];
}

function verdict({ valid, capabilityApi, unchecked }: Report): string {
  if (!valid) return "invalid";
  if (unchecked.length === 0) return `valid; Capability API ${capabilityApi}`;
  return `valid; Capability API ${capabilityApi} or later; not checked: ${unchecked.join(", ")}`;
}

export function describeReport(file: string, text: string, report: Report): string {
  const lines = text.replace(/^\uFEFF/, "").split(/\r\n|\r|\n/);
  const findings = report.diagnostics.flatMap((found) => [
    `${file}:${found.line}:${found.column}: ${found.severity}: ${found.message} [${found.code}]`,
    ...markedSource(lines[found.line - 1] ?? "", found),
  ]);
  return [...findings, `${file}: ${verdict(report)}`].map(printable).join("\n");
}
