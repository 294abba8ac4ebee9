export type Scalar = number | string | boolean;

/** What a player chose, as Marinara stores it. Any part may be left out, and unknown keys are kept. */
export interface Build {
  abilities?: Record<string, number>;
  /** Tier ids. */
  skills?: Record<string, string>;
  saves?: Record<string, string>;
  /** By skill or save id. */
  bonuses?: Record<string, number>;
  fields?: Record<string, Scalar>;
  lists?: Record<string, Record<string, Scalar>[]>;
}

export interface StoredSheet {
  /** The `sheet.version` that it was written for. */
  v: number;
  build: Required<Build>;
}

/** What has changed in play, as Marinara stores it. Whatever is still at its start is left out. */
export interface LiveState {
  pools?: Record<string, { value: number; temp?: number }>;
  tracks?: Record<string, number>;
  wounds?: Record<string, { marks: string[]; overflow?: number }>;
  text?: Record<string, string>;
  conditions?: string[];
  states?: Record<string, string>;
}

export interface Named {
  id: string;
  label: string;
}

export interface Choice {
  value: string;
  label: string;
}

export interface AbilityView extends Named {
  short: string | null;
  score: number;
  modifier: number;
  /** The modifier as the ruleset's dice use it: `+2`, `3 dice` or `45`. */
  text: string;
  min: number;
  max: number;
  /** Its score comes from a formula, and cannot be edited. */
  computed: boolean;
}

/** A skill or a save. */
export interface SkillView extends Named {
  /** The label of its ability. */
  ability: string | null;
  tier: Named;
  trained: boolean;
  number: number;
  /** `number` as the ruleset's dice use it. A dash when the check would be refused. */
  text: string;
  /** These add up to `uncapped`. */
  parts: { ability: number; training: number; bonus: number; untrained: number };
  uncapped: number;
  cap: number | null;
  /** The rule in force on this character, so `normal` once trained. */
  untrained: "normal" | "add" | "harder" | "refuse";
}

/** What a field or a list's column may hold. A field's `max` is lowered to what its `totals` leave it. */
export type ValueRules = Named & { /** Its value when none is stored. */ blank: Scalar } & (
    | { type: "number"; min: number; max: number; integer: boolean }
    | { type: "text" | "longtext"; maxLength: number; suggestions: string[]; pick: number | null }
    | { type: "dice"; maxLength: number; example: string }
    | { type: "enum"; values: Choice[] }
    | { type: "boolean" }
  );

export type FieldView = ValueRules & {
  value: Scalar;
  /** The value for reading: an enum's label, `yes` or `no`. */
  text: string;
  /** A party field that `fromMembers` fills in. */
  computed: boolean;
};

export interface DerivedView extends Named {
  value: number;
  text: string;
}

export type ColumnView = ValueRules & { required: boolean; computed: boolean; /** It has a `roll`. */ rolls: boolean };

export interface RowView {
  /** One for each column. `value` is `null` where there is neither a cell nor a default. */
  cells: { value: Scalar | null; text: string; /** Its catalog entry works it out. */ scaled: boolean }[];
  /** `name` is what a check's `skill` is set to. */
  checks: { id: string; name: string; label: string | null; number: number; text: string }[];
  /** The key of this row's pool. */
  pool: string | null;
  /** What the list's `display.by` files it under. */
  heading: string | null;
}

export interface ListView extends Named {
  tab: string | null;
  /** The id of the column to draw as a tick. */
  markColumn: string | null;
  /** The id of the column whose numbers order the headings. */
  byColumn: string | null;
  /** The id of the column that gives a row's pool its maximum. */
  poolColumn: string | null;
  /** It has `checks`. A row lacks them while its name is empty, or another row's too. */
  rolls: boolean;
  maxItems: number;
  columns: ColumnView[];
  rows: RowView[];
}

/** `id` and `label` are `null` on the last section, which holds whatever names none. */
export interface SectionView {
  id: string | null;
  label: string | null;
  abilities: AbilityView[];
  skills: SkillView[];
  saves: SkillView[];
  fields: FieldView[];
  derived: DerivedView[];
  lists: ListView[];
}

export interface PoolView {
  /** Names it in a tag, whatever its label. */
  key: string;
  label: string;
  value: number;
  max: number;
  temp: number;
  allowsTemp: boolean;
  /** `6/10`, or `6/10 +2 temp`. */
  text: string;
  /** What it counts, where the ruleset has a word for that: singular when `max` is 1. */
  unit?: string;
  /** The id of the list whose row it is. */
  list: string | null;
}

export interface TrackView extends Named {
  value: number;
  min: number;
  max: number;
}

export interface WoundBoxView {
  /** The level's label, or the box's number. */
  label: string;
  /** `null` on a numbered box, where only the count matters. */
  penalty: number | null;
  /** `rank` counts up from 0, the lightest kind. */
  mark: (Named & { rank: number }) | null;
}

export interface WoundTrackView extends Named {
  boxes: WoundBoxView[];
  marked: number;
  overflow: number;
  /** In force now. */
  penalty: number;
  /** Lightest first. */
  kinds: Named[];
  /** A mark stays in the box that it was aimed at. */
  indexed: boolean;
}

export interface StateView extends Named {
  value: string;
  text: string;
  values: Choice[];
}

export interface ConditionView extends Named {
  on: boolean;
  pickable: boolean;
}

export interface NoteView extends Named {
  text: string;
  maxLength: number;
}

/** A character's sheet or the party's, evaluated and ready to draw. What the ruleset hides is left out. */
export interface SheetView {
  name: string;
  /** Only those with something in them. */
  sections: SectionView[];
  pools: PoolView[];
  tracks: TrackView[];
  woundTracks: WoundTrackView[];
  states: StateView[];
  conditions: ConditionView[];
  notes: NoteView[];
  rests: Named[];
  /** What an edit form offers. */
  skillTiers: Named[];
  saveTiers: Named[];
  bonusRange: { min: number; max: number };
}
