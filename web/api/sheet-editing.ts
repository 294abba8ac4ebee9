// What the page asks while a sheet is edited. Not part of the public interface.
import type { Core } from "./core.js";
import { jsonArgument, textArgument, unwrap, whoArgument } from "./handle.js";
import type { Build, StoredSheet } from "./sheet.js";
import type { Table, Who } from "./table-types.js";
import { handleOf } from "./table.js";

export interface ChipRules {
  suggestions: string[];
  pick: number | null;
  maxLength: number;
}

export interface Chips {
  wanted: number | null;
  chosen: number;
  /** `toggled` is the text once the chip is pressed, or `null` when it is not on offer. */
  each: { suggestion: string; chosen: boolean; toggled: string | null }[];
}

export function chipsFor(core: Core, rules: ChipRules, typed: string): Chips {
  return unwrap(core.sheetSuggestionChips(jsonArgument(rules), textArgument(typed, "text")));
}

/** The sheet to store for an edited build, so that what the edit left alone goes on following its default. */
export function sheetAfterEdit(core: Core, table: Table, who: Who, build: Build): StoredSheet {
  return unwrap(core.sheetAfterEdit(handleOf(table), whoArgument(who), jsonArgument(build)));
}
