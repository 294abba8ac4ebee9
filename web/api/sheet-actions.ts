// What the page's sheet needs of a table. Not part of the public interface.
import type { CheckRequest, Forecast } from "./checks.js";
import type { Core } from "./core.js";
import { jsonArgument, textArgument, unwrap } from "./handle.js";
import type { SheetView } from "./sheet.js";
import { handleOf, type Table, tableFrom } from "./table.js";

/** A character's place, or the party. */
export type SheetHolder = number | "$party";

/** For a row, `id` is its check's. */
export type Rolled =
  { subject: "ability" | "skill" | "save"; id: string } | { subject: "row"; id: string; list: string; row: number };

/** Something that a player does on a sheet. `id` is that of what it is done to, or a pool's key. */
export type Action =
  | { kind: "spend" | "restore" | "damage" | "temp"; id: string; amount: number }
  | { kind: "track"; id: string; by: number }
  /** `value` is the kind of wound. */
  | { kind: "box"; id: string; box: number; value: string }
  | { kind: "wound" | "state" | "note"; id: string; value: string }
  | { kind: "condition"; id: string; on: boolean }
  | { kind: "rest"; id: string }
  | (Rolled & { kind: "roll"; step: number; extras: Record<string, string> });

export interface PlayMenu {
  /** Why no command can name this character. */
  unreachable: string | null;
  ladder: { label: string; dc: number }[];
  /** The attributes that these dice heed. One with no offers takes an integer. */
  extras: { key: string; offers: string[] }[];
  healthPool: string | null;
  penaltyTrack: string | null;
  /** Empty when the ruleset has no clocks. */
  clockSizes: number[];
}

export interface Cell {
  list: string;
  row: number;
  column: string;
}

export interface CellRoll {
  sides: number;
  faces: number[];
  value: number;
}

export interface Wounds {
  track: string;
  marks: number;
}

/** The tags that do it. Throws where no tag can. */
export function commandFor(core: Core, table: Table, who: SheetHolder, action: Action): string {
  return unwrap(core.sheetCommand(handleOf(table), jsonArgument(who), jsonArgument(action)));
}

export function clockCommand(core: Core, name: string, action: "size" | "tick" | "clear", number = 0): string {
  return unwrap(core.sheetClockCommand(textArgument(name, "name"), action, number));
}

/** `table.sheet`, with the `values` and `suggestions` of fields and columns left empty. */
export function sheetInPlay(core: Core, table: Table, who: number): SheetView {
  return unwrap(core.tableSheetInPlay(handleOf(table), jsonArgument(who)));
}

export function playMenu(core: Core, table: Table, who: SheetHolder): PlayMenu {
  return unwrap(core.sheetPlayMenu(handleOf(table), jsonArgument(who)));
}

/** Throws the dice of a column's `roll`. Changes nothing. */
export function rollCell(core: Core, table: Table, who: SheetHolder, cell: Cell, seed: number): CellRoll {
  return unwrap(core.sheetRollCell(handleOf(table), jsonArgument(who), jsonArgument({ ...cell, seed })));
}

/** The forecast as it would be with that many boxes marked. */
export function woundedForecast(core: Core, table: Table, who: number, check: CheckRequest, wounds: Wounds): Forecast {
  return unwrap(core.checkWoundedForecast(handleOf(table), who, jsonArgument(check), wounds.track, wounds.marks));
}

/** Gives what `use` makes of a copy of the table, which is then thrown away. */
export function onCopy<Value>(core: Core, table: Table, use: (copy: Table) => Value): Value {
  const native = core.tableCopy(handleOf(table));
  if (!native) throw new Error("The table could not be copied.");
  const copy = tableFrom(core, native);
  try {
    return use(copy);
  } finally {
    copy.dispose();
  }
}
