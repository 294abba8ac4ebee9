import type { TableBuilder } from "./builder-types.js";
import type { TableCatalogs } from "./catalog-types.js";
import type { CheckMenu, CheckRequest, Forecast, RollCard } from "./checks.js";
import type { Prompt, PromptOptions, PromptParts } from "./prompt.js";
import type { CommandCompletion } from "./scoreboard.js";
import type { Build, LiveState, SheetView, StoredSheet } from "./sheet.js";

export interface NewCharacter {
  name: string;
  /** A build, or a whole stored sheet, which is then migrated. Without one the sheet is blank. */
  build?: Build | StoredSheet;
}

export interface TableOptions {
  /** The first is the player. */
  characters?: NewCharacter[];
  /** An integer, for the dice. Default: 0. */
  seed?: number;
  /** The ids of the layers to switch on. */
  layers?: string[];
}

/** A name, matched as a tag's `who` is, or a place at the table, counted from 0. */
export type Who = string | number;

/** As a ruleset writes one, such as `{ liveTrack: "harm", read: "penalty" }`. */
export type ValueReference = Record<string, unknown>;

/** A number on a sheet: a value reference, or by their ids a cell or a check of a list's row, counted from 0. */
export type Figure = ValueReference | ({ list: string; row: number } & ({ column: string } | { check: string }));

/** One value, how it was worked out, and from what. */
export interface Explanation {
  label: string;
  /** `null` for a text, such as the choice that a table was looked up by. */
  value: number | null;
  text: string;
  /** How it comes from its parts, such as `sum`. `code` is stable; the wording of `message` is not. */
  code: string;
  message: string;
  /** Where the ruleset says so. */
  pointer: string | null;
  parts: Explanation[];
  /** Where a part has parts that are left out: explain this to get them. */
  more: ValueReference | null;
}

export interface Tag {
  kind: "sheet" | "clock" | "skill_check";
  /** As rewritten. A clock's bare `clear` has the value `""`. */
  attributes: Record<string, string>;
}

export interface TagDetails {
  /** The whole tag, as rewritten. */
  text: string;
  /** One line, in English, such as `Ada spend spark -> 1/3`. */
  digest: string;
  refused: boolean;
  /** Why a command was refused or a check not rolled, where the tag does not tell it. */
  hint: { code: string; message: string } | null;
  /** On a check that was rolled. */
  roll: RollCard | null;
}

export interface AppliedReply {
  /** The reply with its tags rewritten. */
  text: string;
  /** The reply without them. */
  narration: string;
  /** In reading order. */
  tags: Tag[];
  /** One for each of `tags`. */
  details: TagDetails[];
}

export interface Clock {
  name: string;
  size: number;
  filled: number;
}

/** The state in force, in the shapes that Marinara stores. */
export interface TableState {
  characters: { name: string; sheet: StoredSheet; live: LiveState }[];
  party: { sheet: StoredSheet; live: LiveState; revision: number } | null;
  clocks: Clock[];
}

export interface PartyDraft {
  /** Hand it back to `saveParty`. */
  revision: number;
  sheet: StoredSheet;
  view: SheetView;
}

export type PartySave =
  | { ok: true; party: PartyDraft }
  /** `party` is the newer sheet. */
  | { ok: false; reason: "stale"; message: string; party: PartyDraft }
  | { ok: false; reason: "no-party" | "invalid"; message: string };

export interface Message {
  /** Counted from 0. */
  index: number;
  /** The swipe in force. */
  active: number;
  swipes: { /** As it was given. */ reply: string; text: string; narration: string }[];
}

/** One game: characters, party, clocks and history. A call that throws has changed nothing. */
export interface Table extends TableCatalogs, TableBuilder {
  /** Settles the tags of a Game Master's reply, and adds it to history. */
  apply(reply: string): AppliedReply;
  /** `who` may also be `"$party"`, for the party sheet. */
  read(who: Who, reference: ValueReference): number;
  /** The same number with the values that it is directly made of. */
  explain(who: Who, figure: Figure): Explanation;

  /**
   * The exact chances of `critical_success`, `success`, `failure` and `critical_failure`, or `{}` for a check that
   * would not be rolled. As in a tag, `who` may be `"party"`, and `null` is the player.
   */
  odds(who: Who | null, check: CheckRequest): Record<string, number>;
  /** The odds with what lies behind them: the parts of the number, each band's chance, or why there is no roll. */
  forecast(who: Who | null, check: CheckRequest): Forecast;
  checkMenu(who?: Who | null): CheckMenu;
  /** What the Game Master is given now. */
  prompt(options?: PromptOptions): Prompt;
  promptParts(options?: PromptOptions): PromptParts;

  /** The names, with the player's first. */
  characters(): string[];
  /** The player's, unless another is named. */
  sheet(who?: Who): SheetView;
  /** `null` when the ruleset has no party sheet. */
  party(): PartyDraft | null;
  clocks(): Clock[];
  state(): TableState;

  addCharacter(character: NewCharacter): void;
  /** They keep their sheet, live state and history. */
  renameCharacter(who: Who, name: string): void;
  removeCharacter(who: Who): void;
  /** With what `advance` has changed. */
  build(who: Who): Required<Build>;
  /** Replaces the whole build. Live state stays, so no edit undoes damage. */
  setBuild(who: Who, build: Build | StoredSheet): void;
  /** Marinara's stored sheet, as JSON text. */
  exportSheet(who: Who): string;
  /** Reads such a text and migrates it, ready for `addCharacter` or `setBuild`. Changes nothing. */
  importSheet(text: string): StoredSheet;
  /** What the rules cannot read in a build: an unknown id, tier or enum value, or a wrong type. At most 20. */
  misfits(who?: Who): { code: string; message: string; pointer: string }[];
  /** `revision` is the one that the draft was opened at. A refusal is a result, not an exception. */
  saveParty(build: Build | StoredSheet, revision: number): PartySave;

  /** The messages from that index on. A negative one counts from the end. */
  history(from?: number): Message[];
  /** Adds a swipe, from the state before the message. Here and below, `message` is the latest unless given. */
  regenerate(reply: string, message?: number): AppliedReply;
  /** Adds text to the active swipe, and settles only the new tags. */
  continueReply(reply: string, message?: number): AppliedReply;
  selectSwipe(swipe: number, message?: number): void;
  deleteSwipe(swipe: number, message?: number): void;
  deleteMessage(message?: number): void;
  /** Forgets every message and keeps the state in force. */
  clearHistory(): void;

  /** The text in force, as it was given. */
  ruleset(): string;
  /** The ids of the layers in force. */
  layers(): string[];
  /**
   * Goes on under another text or other layers, keeping characters, live state and history. Layers stay as chosen
   * unless given; unknown and conflicting ones are left out. Throws an Error with `diagnostics` on an invalid text.
   */
  setRuleset(text: string, options?: { layers?: string[] }): void;
  /** All of the table as text, for `restoreTable`. */
  save(): string;

  holdsTag(text: string): boolean;
  /** What can be typed at the cursor, which is at the end unless given. `null` outside a tag. */
  complete(text: string, cursor?: number): CommandCompletion | null;

  dispose(): void;
}
