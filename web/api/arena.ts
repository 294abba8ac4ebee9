import type { Core } from "./core.js";
import { Handle, jsonArgument, numberArgument, unwrap } from "./handle.js";
import { type Scoreboard, wrapScoreboard } from "./scoreboard.js";
import { type Table, type TableOptions, handleOf, openTable, tableFrom } from "./table.js";

/** The first 8 `characters` are the players; by default, one called Player. `seed` serves the goblins too. */
export interface ArenaOptions extends TableOptions {
  /** A ruleset's text. Default: the classic game. */
  ruleset?: string;
}

export interface Input {
  /** Each from -1 to 1; y points down. A diagonal is no faster. */
  move?: [x: number, y: number];
  throw?: "up" | "down" | "left" | "right";
  /** Does nothing while no action is bound. */
  action?: number;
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
  source: "combat-health" | "first-wound-track" | "first-pool" | "three-lives";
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
  /** Every player is down. */
  over: boolean;
  /** The first player's scores in the objectives of these names. */
  points: number;
  highscore: number;
  map: { width: number; height: number };
  players: ArenaPlayer[];
  enemies: ArenaEnemy[];
}

/** A game with no screen. Time passes only in `step`. */
export interface Arena {
  /** Plays ticks of 1/60 s, with one Input for each player. `throw` and `action` fire on the first tick only. */
  step(input: Input | Input[], ticks?: number): void;
  /** Begins a round on a fresh copy of the table: this one from now on, if given. The scoreboard stays. */
  restart(table?: Table): void;
  state(): ArenaState;
  /** The round's copy. The same object serves every round. */
  readonly table: Table;
  readonly board: Scoreboard;
  /** Disposes its table and its board too. */
  dispose(): void;
}

type NativeArena = InstanceType<Core["Arena"]>;

const handles = new WeakMap<Arena, Handle<NativeArena>>();

export function nativeArenaOf(arena: Arena): NativeArena {
  return handles.get(arena)!.native;
}

function openNative(core: Core, options: ArenaOptions): NativeArena {
  if (typeof options !== "object" || options === null) throw new TypeError("options must be an object.");
  const { ruleset, arena, ...tableOptions } = options as ArenaOptions & { arena?: unknown };
  if (arena !== undefined) throw new Error("This version does not read arena files.");
  const original = openTable(core, ruleset ?? core.classicRuleset(), tableOptions);
  const native = new core.Arena(handleOf(original));
  original.dispose();
  return native;
}

export function openArena(core: Core, options: ArenaOptions = {}): Arena {
  const handle = new Handle(openNative(core, options), "arena");
  const table = tableFrom(core, handle.native.table()!);
  const board = wrapScoreboard(handle.native.board());
  const arena: Arena = {
    step: (input, ticks = 1) =>
      unwrap(handle.native.step(jsonArgument(Array.isArray(input) ? input : [input]), numberArgument(ticks, "ticks"))),
    restart: (next) => (next === undefined ? handle.native.restart() : handle.native.restartOn(handleOf(next))),
    state: () => unwrap(handle.native.state()),
    table,
    board,
    dispose: () => [table, board, handle].forEach((owned) => owned.dispose()),
  };
  handles.set(arena, handle);
  return arena;
}
