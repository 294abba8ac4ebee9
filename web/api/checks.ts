export type CheckResult = "critical_success" | "success" | "failure" | "critical_failure";

export type DiceKind = "dice-sum" | "dice-pool" | "dice-highest" | "roll-against" | "symbol-pool";

/** The attributes of a `[skill_check:]` tag, such as `{ skill: "Climb", dc: 12 }`. */
export type CheckRequest = Record<string, string | number | undefined>;

/** Something that a tag's record leaves unsaid. `code` is stable; the wording of `message` is not. */
export interface CheckNotice {
  code: string;
  message: string;
  /** The names and numbers in the message. */
  arguments: string[];
}

/** One term of a check's number. */
export interface NumberPart {
  kind:
    | "ability"
    | "check-add"
    | "training"
    | "rating"
    | "free-bonus"
    | "untrained"
    | "cap"
    | "penalty"
    | "adjustment"
    | "bonus"
    | "bought"
    | "limit"
    | "divided"
    | "difficulty";
  value: number;
  /** The ability, tier, row or wound track that it comes from. Otherwise empty. */
  label: string;
}

export type SubjectKind = "ability" | "skill" | "save" | "row";

/** All of one roller's check but the dice. */
export interface CheckSetup {
  kind: DiceKind;
  who: string;
  subject: SubjectKind | "unnamed";
  label: string;
  parts: NumberPart[];
  /** The sum of `parts`: a modifier, a count of dice, or in `roll-against` the target. */
  number: number;
  /** As the record has it: what the total is measured against, or in `symbol-pool` the count of opposing dice. */
  dc: number;
  /** What each die must reach, in `dice-pool`. */
  threshold: number | null;
  /** The label of the ladder step that was named. Otherwise empty. */
  step: string;
  /** The label of the override in force. Otherwise empty. */
  override: string;
  notices: CheckNotice[];
}

/** `exploded` brought another die and `added` was brought. `cancels` takes a hit away and `cancelled` lost its own. */
export type DieMark =
  | "kept"
  | "dropped"
  | "subtracted"
  | "hit"
  | "doubled"
  | "exact"
  | "cancels"
  | "cancelled"
  | "exploded"
  | "added"
  | "rethrown"
  | "dark"
  | "opposing";

export interface Die {
  face: number;
  sides: number;
  marks: DieMark[];
  /** What it showed before each re-throw. */
  earlierFaces: number[];
  /** Where the ruleset gives faces a worth of their own. */
  worth: number | null;
  /** Of a symbol die or a dark die. Otherwise empty. */
  label: string;
  /** The labels of the symbols on its face. */
  symbols: string[];
}

export interface Band {
  id: string;
  label: string;
  text: string;
  success: boolean;
}

export interface RollCard extends CheckSetup {
  dice: Die[];
  total: number;
  result: CheckResult;
  band: Band | null;
  /** A symbol pool's criticals, which stand beside its result. */
  marked: { success: boolean; failure: boolean };
}

export interface RollerForecast extends CheckSetup {
  odds: Record<CheckResult, number>;
  /** Best first. Empty without outcome bands. */
  bands: (Band & { chance: number })[];
  /** The chance of each of a symbol pool's criticals. */
  marked: { success: number; failure: number };
}

export interface Forecast {
  /** What `table.odds` gives. */
  odds: Partial<Record<CheckResult, number>>;
  /** Why nothing would be rolled. */
  cause: CheckNotice | null;
  /** One, or each member of a group who may try. */
  rollers: RollerForecast[];
}

/** What a character can be asked to roll. Merge a subject's `request` with a step's to make a check. */
export interface CheckMenu {
  kind: DiceKind;
  subjects: { kind: SubjectKind; label: string; request: { skill: string } }[];
  ladder: { label: string; dc: number; request: CheckRequest }[];
}
