import { readdir, stat } from "node:fs/promises";
import { join, resolve } from "node:path";
import type { CommandResult, Scoreboard } from "bombowa";
import { numberIn } from "../base/arguments.js";
import { about, blame, type Call, type Command, type ExitCode, exitCodes, Stop, warn } from "../base/call.js";
import { readWhole, type Source } from "../base/files.js";
import { printMistakes } from "../base/report.js";

interface Functions {
  byId: Map<string, Source>;
  /** The ids of the files that were named themselves, in order. */
  named: string[];
}

async function functionFilesUnder(folder: string, { words }: Call): Promise<string[]> {
  const names = await readdir(folder, { recursive: true });
  // macOS leaves a "._NAME" beside each file in an archive.
  const found = names.filter((name) => /\.mcfunction$/i.test(name) && !/(^|[\\/])\._/.test(name));
  if (found.length === 0) throw new Stop(words.noFunctionFiles(folder));
  return found.sort().map((name) => join(folder, name));
}

async function readFunctions(call: Call, board: Scoreboard): Promise<Functions> {
  const { operands, options } = call;
  // The folders above a file give its namespace, wherever the command is started.
  const fullPath = (path: string): string => (path === "-" ? "input" : resolve(path));
  const [paths, named] = [new Map<string, string>(), [] as string[]];
  for (const path of operands.length === 0 && !options.run ? ["-"] : operands) {
    const isFolder = path !== "-" && (await stat(path).catch(() => undefined))?.isDirectory();
    for (const file of isFolder ? await functionFilesUnder(path, call) : [path]) paths.set(fullPath(file), file);
    if (!isFolder) named.push(board.functionId(fullPath(path)));
  }
  board.functionIds([...paths.keys()]);
  const byId = new Map<string, Source>();
  for (const [full, path] of paths) byId.set(board.functionId(full), await readWhole(call, path));
  return { byId, named };
}

function define(call: Call, board: Scoreboard, { byId }: Functions): void {
  for (const [id, source] of byId) {
    const mistakes = about(source.path, () => board.define({ [id]: source.text }));
    printMistakes(call.err, call.words, source, mistakes);
  }
  if (board.diagnostics.length > 0) return;
  for (const id of board.missingFunctions) warn(call, call.words.missingFunction(id));
}

function printResult(call: Call, command: string, { output, lines }: CommandResult): void {
  output.forEach((text, index) => {
    if (lines[index]?.kind !== "error") call.out.text(text);
    else blame(call, text, command);
  });
}

async function run(call: Call): Promise<ExitCode> {
  const { api, options, words, out, err } = call;
  const settings = { players: options.player, seed: numberIn(options.seed), commandLimit: numberIn(options.limit) };
  const board = api.openScoreboard(settings);
  const functions = await readFunctions(call, board);
  define(call, board, functions);

  const parsed = board.diagnostics.length === 0;
  const commands = parsed ? [...functions.named.map((id) => `function ${id}`), ...(options.run ?? [])] : [];
  const results = commands.map((command) => ({ command, ...board.run(command) }));
  const scores = board
    .objectives()
    .flatMap((objective) => board.scores(objective).map((row) => ({ objective, ...row })));

  if (options.json) {
    const diagnostics = board.diagnostics.map((each) => ({ file: functions.byId.get(each.function)?.path, ...each }));
    out.json({ diagnostics, results, scores });
  } else {
    for (const result of results) printResult(call, result.command, result);
    const rows = scores.map(({ objective, holder, value }) => [objective, holder, String(value)]);
    if (rows.length > 0) out.table([[words.objective, words.holder, words.score], ...rows], 2);
    if (parsed && commands.length === 0) err.line(words.nothingRun([...functions.byId.keys()]));
  }
  return parsed && results.every(({ ok, stopped }) => ok && !stopped) ? exitCodes.fine : exitCodes.invalid;
}

export const scoreboard: Command = {
  options: ["run", "player", "seed", "limit", "json"],
  operands: { least: 0, most: Infinity },
  run,
};
