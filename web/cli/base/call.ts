// What every command is given, and how it may end.
import type { Bombowa, Language } from "bombowa";
import type { OptionName, Options } from "./arguments.js";
import { styled, type Terminal } from "./terminal.js";
import type { Words } from "./wording.js";

export const exitCodes = { fine: 0, invalid: 1, unusable: 2 } as const;
export type ExitCode = (typeof exitCodes)[keyof typeof exitCodes];

export interface Call {
  api: Bombowa;
  /** What follows the command's name, without the options. */
  operands: string[];
  options: Options;
  language: Language;
  words: Words;
  out: Terminal;
  err: Terminal;
}

export interface Command {
  options: OptionName[];
  operands: { least: number; most: number };
  run(call: Call): ExitCode | Promise<ExitCode>;
}

/** Thrown to end a command. An empty message means that the error is already printed. */
export class Stop extends Error {
  readonly exitCode: ExitCode;

  constructor(message: string, exitCode: ExitCode = exitCodes.unusable) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** Tells the user of an error, and gives the exit code that it calls for. */
export function complain(err: Terminal, error: unknown): ExitCode {
  const message = error instanceof Error ? error.message : String(error);
  if (message) err.line(`bombowa: ${message}`);
  return error instanceof Stop ? error.exitCode : exitCodes.unusable;
}

const telling =
  (severity: "error" | "warning") =>
  ({ err, words }: Call, message: string, where?: string): void =>
    err.line(
      where === undefined ? "" : styled("strong", `${where}: `),
      styled(severity, `${words[severity]}:`),
      ` ${message}`,
    );

export const warn = telling("warning");
/** Prints an error after which the command goes on. */
export const blame = telling("error");

/** Runs `work`. If the rules refuse it, the error message names `input` as the cause. */
export function about<Result>(input: string, work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    throw error instanceof Error && "code" in error ? new Stop(`${input}: ${error.message}`, exitCodes.invalid) : error;
  }
}
