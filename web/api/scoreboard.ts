import type { NativeArena } from "./arena.js";
import type { Core } from "./core.js";
import { Handle, jsonArgument, numberArgument, textArgument, unwrap } from "./handle.js";

export interface ScoreboardOptions {
  /** Who is online. The first one runs the commands. Default: `["Player"]`. */
  players?: string[];
  /** Function id to the text of its `.mcfunction` file. */
  functions?: Record<string, string>;
  /** How many commands one `run` may carry out. Default: 65536. */
  commandLimit?: number;
  /** For `@r` and `sort=random`. Default: 0. */
  seed?: number;
}

/** A stretch of text in one style. */
export interface TextRun {
  text: string;
  /** One of Minecraft's 16 colour names, or `#rrggbb`. */
  color?: string;
  formats?: ("bold" | "italic" | "underlined" | "strikethrough" | "obfuscated")[];
}

export interface OutputLine {
  kind: "feedback" | "chat" | "error";
  runs: TextRun[];
  /** The players that a `tellraw` was for. */
  to?: string[];
}

export interface CommandResult {
  /** What a comparator would show. */
  ok: boolean;
  value: number;
  output: string[];
  /** `output` again, with its colours. */
  lines: OutputLine[];
  /** Present unless `ok`. The column counts from 1, in UTF-16 units. */
  failure?: { code: string; message: string; column: number };
  /** Present when a limit cut the command short. The last line of output says which. */
  stopped?: true;
}

/** Why a function was left out. */
export interface FunctionDiagnostic {
  function: string;
  severity: "error";
  code: string;
  message: string;
  line: number;
  column: number;
}

export interface CommandCompletion {
  /** A suggestion replaces the text from this index up to the cursor. */
  from: number;
  suggestions: string[];
  /** What may stand at the cursor, such as `<objective>`. */
  hint: string;
  /** The forms that the command can still become. */
  usage: { syntax: string; help: string }[];
}

export interface NameTag {
  /** The id of the player or creature. */
  entity: number;
  holder: string;
  name: TextRun[];
  /** The `below_name` line. */
  below: TextRun[] | null;
  /** In blocks. A flat map lies in `x` and `z`. */
  position: { x: number; y: number; z: number };
}

export interface DeathMessage {
  /** Grows with each death. */
  id: number;
  victim: TextRun[];
  killer: TextRun[] | null;
}

/** What one player sees, ready to draw. All of it is empty until a slot or a team is set. */
export interface ScoreboardDisplay {
  sidebar: { title: TextRun[]; rows: { holder: string; name: TextRun[]; value: number }[] } | null;
  list: {
    holder: string;
    name: TextRun[];
    value: number | null;
    /** Drawn in place of the value. */
    hearts: { full: number; half: number; empty: number } | null;
  }[];
  nameTags: NameTag[];
}

export interface Scoreboard {
  /** Runs one command, in either dialect, as the first player. */
  run(command: string): CommandResult;
  /** Adds to every objective that counts the criterion. Throws on an unknown player or criterion. */
  record(player: string, criterion: string, amount?: number): void;
  /** `null` when unset. */
  score(holder: string, objective: string): number | null;
  /** Their names, in order. */
  objectives(): string[];
  /** Every score in the objective, in order of holder. */
  scores(objective: string): { holder: string; value: number }[];
  /** The sidebar's rows. The viewer, here and below, is the first player unless given. */
  sidebar(viewer?: string): { holder: string; value: number }[];
  display(viewer?: string): ScoreboardDisplay;
  /** The only part of `display` that follows positions. */
  nameTags(viewer?: string): NameTag[];
  /** Those of the last 16 players' deaths that the viewer was told of, oldest first. */
  deathMessages(viewer?: string): DeathMessage[];
  /** What can be typed at the cursor, which is at the end unless given. */
  complete(command: string, cursor?: number): CommandCompletion;
  /** Adds or replaces functions, by id. Returns the reasons for those that it left out. */
  define(functions: Record<string, string>): FunctionDiagnostic[];
  /** The id for a file: `data/maths/function/gcd.mcfunction` is `maths:gcd`, and `gcd.mcfunction` is `minecraft:gcd`. */
  functionId(path: string): string;
  /** One for each function whose latest text was left out. */
  readonly diagnostics: FunctionDiagnostic[];
  /** Ids that some function calls and no text was given for. As in Minecraft, such a call fails in silence. */
  readonly missingFunctions: string[];
  /** Grows whenever a score, team or slot may have changed. */
  readonly revision: number;
  dispose(): void;
}

type NativeScoreboard = ReturnType<NativeArena["board"]>;

/** Takes ownership of a C++ board. */
export function wrapScoreboard(native: NativeScoreboard): Scoreboard {
  const handle = new Handle(native, "scoreboard");
  // Enough of a huge command for C++ to refuse it, without the time that copying the rest would take.
  const longest = native.mostCommandBytes() + 1;
  const startOf = (command: unknown): string =>
    textArgument(typeof command === "string" ? command.slice(0, longest) : command, "command");
  return {
    run: (command) => unwrap(handle.native.run(startOf(command))),
    record(player, criterion, amount = 1) {
      const who = textArgument(player, "player");
      unwrap(handle.native.record(who, textArgument(criterion, "criterion"), numberArgument(amount, "amount")));
    },
    score: (holder, objective) =>
      unwrap(handle.native.score(textArgument(holder, "holder"), textArgument(objective, "objective"))),
    objectives: () => unwrap(handle.native.objectives()),
    scores: (objective) => unwrap(handle.native.scores(textArgument(objective, "objective"))),
    sidebar: (viewer = "") => unwrap(handle.native.sidebar(textArgument(viewer, "viewer"))),
    display: (viewer = "") => unwrap(handle.native.display(textArgument(viewer, "viewer"))),
    nameTags: (viewer = "") => unwrap(handle.native.nameTags(textArgument(viewer, "viewer"))),
    deathMessages: (viewer = "") => unwrap(handle.native.deathMessages(textArgument(viewer, "viewer"))),
    complete(command, cursor = Infinity) {
      const typed = startOf(command).substring(0, numberArgument(cursor, "cursor"));
      return unwrap(handle.native.complete(typed.toWellFormed()));
    },
    define: (functions) => unwrap(handle.native.define(jsonArgument(functions))),
    functionId: (path) => handle.native.functionId(textArgument(path, "path")),
    get diagnostics() {
      return unwrap<FunctionDiagnostic[]>(handle.native.diagnostics());
    },
    get missingFunctions() {
      return unwrap<string[]>(handle.native.missingFunctions());
    },
    get revision() {
      return handle.native.revision();
    },
    dispose: () => handle.dispose(),
  };
}

export function openScoreboard(core: Core, options: ScoreboardOptions = {}): Scoreboard {
  const opened: unknown = core.openScoreboard(jsonArgument(options));
  return wrapScoreboard(typeof opened === "string" ? unwrap(opened) : (opened as NativeScoreboard));
}
