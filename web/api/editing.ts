// What the page's editor asks the core. None of it is in the public interface.
import type { Core } from "./core.js";
import { textArgument, unwrap } from "./handle.js";
import { type Diagnostic, withRulesetText } from "./ruleset.js";
import { handleOf, type Table } from "./table.js";

/** As in a diagnostic: from 1, columns in UTF-16 units. */
export interface Position {
  line: number;
  column: number;
}

export interface Range extends Position {
  endLine: number;
  endColumn: number;
}

/** In `insert`, a tab is one level of indentation, and U+0001 and U+0002 enclose each part left to fill in. */
export interface Edit extends Range {
  insert: string;
}

export type DocumentName = "ruleset" | "arena";

export interface Suggestion {
  kind: "requiredKey" | "key" | "word" | "name" | "structure";
  label: string;
  snippet: string;
  /** These three may be empty. */
  detail: string;
  needs: string;
  help: string;
  capabilityApi: string | null;
}

export interface Completions {
  replaced: Range;
  typedFrom: Position;
  commaAt: Position | null;
  suggestions: Suggestion[];
}

/** One way to write a value. `min` and `max` bound a number, a text's length or a count of entries. */
export interface Form {
  type:
    "anything" | "boolean" | "number" | "integer" | "text" | "id" | "choice" | "list" | "map" | "object" | "reference";
  min: number | null;
  max: number | null;
  excludesMin: boolean;
  promptSafe: boolean;
  /** The words of a choice, or the keys that an object needs. */
  words: string[];
  /** With more entries than `count`, it needs that version. */
  growth: { count: number; capabilityApi: string }[];
}

export interface Help extends Range {
  key: string;
  help: string;
  required: boolean;
  /** As JSON. */
  fallback: string | null;
  forms: Form[];
  capabilityApi: string;
  depth: "simulated" | "notSimulated" | "partlyChecked" | "unchecked";
}

export interface Mention extends Range {
  document: DocumentName;
  path: string;
  /** Written as the label, so that a new id leaves it as it is. */
  byLabel: boolean;
}

export interface NameInfo {
  name: string;
  label: string;
  declaration: Mention;
  uses: Mention[];
  /** The same text where no rule says what it means. */
  doubtful: Mention[];
}

export interface Fix {
  kind:
    | "replace"
    | "addKey"
    | "remove"
    | "removeEarlier"
    | "removeComment"
    | "keepComment"
    | "removeComma"
    | "addComma"
    | "quote"
    | "unwrap"
    | "removeInvisible"
    | "doubleBackslash"
    | "mendAll";
  subject: string;
  edits: Edit[];
}

export interface Heading extends Range {
  depth: number;
  name: string;
  label: string;
}

export interface UncheckedBlock extends Range {
  pointer: string;
  isPartlyChecked: boolean;
  /** Of one that is: its members that are not. */
  opaqueKeys: string[];
}

/** Both texts, the one that is asked about, and the table of the last valid ruleset. */
export interface Desk {
  ruleset: string;
  arena: string;
  about: DocumentName;
  table: Table;
}

function bounded(core: Core, text: string): string {
  return textArgument(text.slice(0, core.mostRulesetBytes + 1), "The text");
}

function ask<Answer>(core: Core, desk: Desk, question: (native: InstanceType<Core["Desk"]>) => string): Answer {
  const native = new core.Desk(
    bounded(core, desk.ruleset),
    bounded(core, desk.arena),
    desk.about === "arena",
    handleOf(desk.table),
  );
  try {
    return unwrap<Answer>(question(native));
  } finally {
    native.delete();
  }
}

export const completionsAt = (core: Core, desk: Desk, at: Position, lastParsed: string): Completions =>
  ask(core, desk, (native) => native.completions(at.line, at.column, bounded(core, lastParsed)));

export const helpAt = (core: Core, desk: Desk, at: Position): Help | null =>
  ask(core, desk, (native) => native.help(at.line, at.column));

export const nameAt = (core: Core, desk: Desk, at: Position): NameInfo | null =>
  ask(core, desk, (native) => native.name(at.line, at.column));

/** Throws the error that the new name would cause. */
export const renameAt = (
  core: Core,
  desk: Desk,
  at: Position,
  name: string,
  doubtfulToo: boolean,
): Record<DocumentName, Edit[]> =>
  ask(core, desk, (native) => native.rename(at.line, at.column, bounded(core, name), doubtfulToo));

/** For each of the text's diagnostics, in their order. */
export const rulesetFixes = (core: Core, text: string): Fix[][] =>
  unwrap(withRulesetText(core, text, (address, size) => core.rulesetFixes(address, size)));

export const arenaFixes = (core: Core, table: Table, arena: string): Fix[][] =>
  ask(core, { ruleset: "", arena, about: "arena", table }, (native) => native.arenaFixes());

/** As `validateArena`, but against rules that are loaded already. */
export const arenaDiagnostics = (core: Core, table: Table, text: string): Diagnostic[] =>
  unwrap<{ diagnostics: Diagnostic[] }>(
    withRulesetText(core, text, (address, size) => core.validateArena(handleOf(table), address, size)),
  ).diagnostics;

export const outlineOf = (core: Core, text: string): Heading[] => unwrap(core.textOutline(bounded(core, text)));

export const uncheckedBlocksOf = (core: Core, text: string): UncheckedBlock[] =>
  unwrap(core.uncheckedBlocks(bounded(core, text)));

/** Throws when the text is not JSON, or would outgrow the limit. */
export const layoutOf = (core: Core, text: string): Edit[] => unwrap(core.textLayout(bounded(core, text)));

export const rangeAtPointer = (core: Core, text: string, pointer: string): Range | null =>
  unwrap(core.textAtPointer(bounded(core, text), bounded(core, pointer)));

/** An arena file to begin with, which uses what the table's ruleset has. */
export const starterArena = (core: Core, table: Table): string => core.starterArena(handleOf(table));
