import { type Arena, type ArenaOptions, type ArenaReport, openArena, validateArena } from "./arena.js";
import type { Core } from "./core.js";
import { type Report, schema, validate } from "./ruleset.js";
import { openScoreboard, type Scoreboard, type ScoreboardOptions } from "./scoreboard.js";
import { type Table, type TableOptions, openTable, restoreTable } from "./table.js";

export interface Bombowa {
  /** Checks a ruleset's JSON text. Whatever the text holds, the answer is a report. */
  validate(text: string): Report;
  /** The format as a JSON Schema (draft 7): its keys, types and limits, without the cross-reference rules. */
  schema(): object;
  /** A Minecraft-compatible scoreboard with no game around it. */
  openScoreboard(options?: ScoreboardOptions): Scoreboard;
  /** Starts a game under that ruleset. Throws an Error with `diagnostics` when the ruleset is invalid. */
  openTable(text: string, options?: TableOptions): Table;
  /** Opens what `table.save()` wrote. Throws on a damaged text, and on one from a newer release. */
  restoreTable(saved: string): Table;
  /** Checks an arena file against a ruleset, by default the classic one. Throws as `openTable` does on that ruleset. */
  validateArena(text: string, ruleset?: string): ArenaReport;
  /** Begins a game with no screen. Throws an Error with `diagnostics` when the ruleset or the arena file is invalid. */
  openArena(options?: ArenaOptions): Arena;
}

export function bombowaOver(core: Core): Bombowa {
  return {
    validate: (text) => validate(core, text),
    schema: () => schema(core),
    openScoreboard: (options) => openScoreboard(core, options),
    openTable: (text, options) => openTable(core, text, options),
    restoreTable: (saved) => restoreTable(core, saved),
    validateArena: (text, ruleset) => validateArena(core, text, ruleset),
    openArena: (options) => openArena(core, options),
  };
}
