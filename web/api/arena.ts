import type { Core } from "./core.js";
import { Handle, jsonArgument, numberArgument, textArgument, unwrap } from "./handle.js";
import { type Diagnostic, withRulesetText } from "./ruleset.js";
import { type CommandResult, type Scoreboard, wrapScoreboard } from "./scoreboard.js";
import type { AppliedReply, Who } from "./table-types.js";
import { type Table, type TableOptions, handleOf, openTable, tableFrom } from "./table.js";

export interface RoundOptions {
  /** An arena file's text; `null` or a blank text for none. A restart that leaves it out keeps the last one. */
  arena?: string | null;
  /** Who plays, 1 to 8. `null` is a guest with a blank sheet, such as Player2. Default: the table's first characters. */
  players?: (Who | null)[];
  /** Runs the team commands that make it so. Default: the teams stay as they are. */
  mode?: "co-op" | "duel";
}

/** By default the first 8 `characters` play, or one called Player. `seed` serves the goblins too. */
export interface ArenaOptions extends TableOptions, RoundOptions {
  /** A ruleset's text. Default: the classic game. */
  ruleset?: string;
}

export interface ArenaReport {
  /** No diagnostic is an error. */
  valid: boolean;
  /** The first 1000, in text order. */
  diagnostics: Diagnostic[];
}

export interface Input {
  /** Each from -1 to 1; y points down. A diagonal is no faster. */
  move?: [x: number, y: number];
  throw?: "up" | "down" | "left" | "right";
  /** A place among the arena file's actions, from 0. Does nothing where there is none. */
  action?: number;
  /** Hides the name tag. */
  sneak?: boolean;
}

/** A square hitbox, by its centre. */
export interface Hitbox {
  x: number;
  y: number;
  size: number;
}

/** The pool or track that a player's lives are. */
export interface ArenaHealth {
  /** The first of these that the character could use when the round began. */
  source: "arena-file" | "combat-health" | "first-wound-track" | "first-pool" | "three-lives";
  /** Present when the ruleset has a `combat.health` that could not be used. */
  combatHealth?: "missing" | "empty" | "unnameable";
  kind: "pool" | "wound-track" | "plain-track";
  id: string;
  label: string;
  /** The most that `lives` can be. */
  max: number;
  /** Temporary points, which `lives` leaves out. */
  temp: number;
  /** A wound track's. `mark` is the kind's label, empty when clear; `level` is empty on numbered boxes. */
  boxes: { mark: string; level: string }[];
}

export interface ArenaPlayer extends Hitbox {
  /** What is left of health; 0 when down. */
  lives: number;
  health: ArenaHealth;
  invulnerable: boolean;
  /** `null` while in hand. */
  boomerang: (Hitbox & { returning: boolean }) | null;
}

export interface ArenaEnemy extends Hitbox {
  /** Never reused, not even in a later round. */
  id: number;
  lives: number;
  invulnerable: boolean;
}

export interface ArenaState {
  /** Every player is down, or a duel is decided. */
  over: boolean;
  /** Present when the players are on several sides. `winners` is empty until the end, and after a draw. */
  duel?: { winners: string[] };
  /** The first player's scores in the objectives of these names. */
  points: number;
  highscore: number;
  map: { width: number; height: number };
  players: ArenaPlayer[];
  enemies: ArenaEnemy[];
}

export interface ArenaAction {
  /** The first player's, as `KeyboardEvent.code` names it. */
  key: string;
  /** Empty when the file gives none. */
  label: string;
  effect: "dash" | "shrug" | "heal" | "rally" | "burst" | "freeze" | "stance" | null;
  /** In seconds, as `readyIn` is. */
  cooldown: number;
  /** `usable`: ready, and as far as the sheet can tell, affordable. */
  players: { usable: boolean; readyIn: number }[];
}

/** A command that an event became, or the reason why a hook was cut short. */
export type ArenaLogEntry = {
  /** Counted from the start of its round. */
  tick: number;
  /** A hook's name, `"action"` or `"teams"`. A blow is a `"hit"`. */
  cause: string;
  player: string;
  input: string;
} & (
  | { kind: "reply"; reply: AppliedReply }
  | { kind: "command"; result: CommandResult }
  | { kind: "error"; code: string; message: string }
);

export interface ArenaLog {
  /** At most the latest 200, oldest first. */
  entries: ArenaLogEntry[];
  /** How many earlier ones there was no room for. */
  dropped: number;
}

/** A game with no screen. Time passes only in `step`. */
export interface Arena {
  /** Plays ticks of 1/60 s, with one Input for each player. `throw` and `action` fire on the first tick only. */
  step(input: Input | Input[], ticks?: number): void;
  /**
   * Begins a round on a fresh copy of the table: this one from now on, if given. The scoreboard stays. When the arena
   * file does not fit the table, it throws an Error with `diagnostics` and the old round goes on.
   */
  restart(table?: Table, options?: RoundOptions): void;
  state(): ArenaState;
  actions(): ArenaAction[];
  /** Takes the commands that were run since the last call. */
  drainLog(): ArenaLog;
  /** 16 hexadecimal digits that stand for the map, the table and the scores. A replay ends on the same ones. */
  hash(): string;
  /** The round's copy. The same object serves every round. */
  readonly table: Table;
  readonly board: Scoreboard;
  /** Disposes its table and its board too. */
  dispose(): void;
}

export type NativeArena = NonNullable<ConstructorParameters<Core["Screen"]>[0]>;

const handles = new WeakMap<Arena, Handle<NativeArena>>();

export function nativeArenaOf(arena: Arena): NativeArena {
  return handles.get(arena)!.native;
}

function objectArgument<Options>(options: Options): Options {
  if (typeof options !== "object" || options === null) throw new TypeError("options must be an object.");
  return options;
}

function withArenaText<Result>(core: Core, text: unknown, use: (address: number, size: number) => Result): Result {
  return withRulesetText(core, typeof text === "string" ? text : textArgument(text, "The arena file"), use);
}

function withTable<Result>(
  core: Core,
  ruleset: string | undefined,
  options: TableOptions,
  use: (table: Table) => Result,
): Result {
  const table = openTable(core, ruleset ?? core.classicRuleset(), options);
  try {
    return use(table);
  } finally {
    table.dispose();
  }
}

export function validateArena(core: Core, text: string, ruleset?: string): ArenaReport {
  return withTable(core, ruleset, {}, (table) =>
    unwrap(withArenaText(core, text, (address, size) => core.validateArena(handleOf(table), address, size))),
  );
}

function openNative(core: Core, options: ArenaOptions): NativeArena {
  const { ruleset, arena, players, mode, ...tableOptions } = objectArgument(options);
  const round = jsonArgument({ players, mode });
  const opened = withTable(core, ruleset, tableOptions, (table) =>
    withArenaText(core, arena ?? "", (address, size): unknown => core.openArena(handleOf(table), round, address, size)),
  );
  return typeof opened === "string" ? unwrap(opened) : (opened as NativeArena);
}

export function openArena(core: Core, options: ArenaOptions = {}): Arena {
  const handle = new Handle(openNative(core, options), "arena");
  const table = tableFrom(core, handle.native.table()!);
  const board = wrapScoreboard(handle.native.board());
  const arena: Arena = {
    step: (input, ticks = 1) =>
      unwrap(handle.native.step(jsonArgument(Array.isArray(input) ? input : [input]), numberArgument(ticks, "ticks"))),
    restart(next, round = {}) {
      const { arena: text, ...others } = objectArgument(round);
      const [nextTable, othersJson] = [next === undefined ? null : handleOf(next), jsonArgument(others)];
      withArenaText(core, text ?? "", (address, size) =>
        unwrap(handle.native.restart(nextTable, othersJson, text === undefined, address, size)),
      );
    },
    state: () => unwrap(handle.native.state()),
    actions: () => unwrap(handle.native.actions()),
    drainLog: () => unwrap(handle.native.drainLog()),
    hash: () => handle.native.hash(),
    table,
    board,
    dispose: () => [table, board, handle].forEach((owned) => owned.dispose()),
  };
  handles.set(arena, handle);
  return arena;
}
