import type { Named, Scalar, SheetView, ValueRules } from "./sheet.js";
import type { Who } from "./table-types.js";

/** Why something is refused or unfinished. `reason` is stable; the wording of `message` is not. */
export interface BuilderRemark {
  reason: string;
  message: string;
}

export interface BuilderPool extends Named {
  budget: number;
  left: number;
  /** What flaws and lowered ratings have earned. It is part of `left`. */
  credit: number;
  creditLimit: number;
  /** While there are any, the pool's purchases do not apply. */
  troubles: BuilderRemark[];
  /** The offers whose purchases no longer fit, those of hidden steps too. */
  stale: (Named & { step: string })[];
}

/** Something that a pick leaves for the player to choose. */
export interface BuilderChoice {
  id: string;
  /** The label of the pick. */
  source: string;
  of: "abilities" | "skills" | "saves";
  /** What each answer gets: `+1`, or a tier's label. */
  gives: string;
  /** It makes up for answers that were already trained. */
  replacement: boolean;
  wanted: number;
  /** `refusal` is to choosing it, or choosing it once more. */
  options: (Named & { chosen: number; refusal: BuilderRemark | null })[];
}

export interface BuilderEntry extends Named {
  summary: string;
  /** What it grants, such as `Hands +1`. */
  gives: string[];
  /** Only one entry of a group can be picked. */
  group: string | null;
  price: number | null;
  picked: boolean;
  /** Why it cannot be picked or, when it is picked, why it does not count. */
  refusal: BuilderRemark | null;
}

export interface BuilderScore extends Named {
  /** What the method gives it. */
  base: number | null;
  increase: number;
  total: number;
  /** The range of `base` under `pointBuy` and `manual`. */
  min: number;
  max: number;
  /** Why `base` cannot go up by one, or down. */
  raise: BuilderRemark | null;
  lower: BuilderRemark | null;
  /** A place among the step's `values`. */
  assigned: number | null;
  /** Its own dice, under `rolls`. */
  faces: number[];
}

/** `id` is the target's key, such as `ability/grit`. */
export interface BuilderRating extends Named {
  /** Before this step's dots, and after those that count. */
  start: number;
  rating: number;
  bought: number;
  /** The label of a skill's or a save's tier at that rating. */
  tier: string | null;
  note: string;
  /** Why no further dot can be bought, or none given back. */
  raise: BuilderRemark | null;
  lower: BuilderRemark | null;
  changedByHand: boolean;
}

export interface BuilderGroup extends Named {
  /** A place among the step's `priorities`. */
  priority: number | null;
  budget: number | null;
  left: number;
  min: number;
  max: number;
  ratings: BuilderRating[];
}

/** `to` and `price` are `null` when there is no such purchase at all. A price below 0 earns points. */
export interface BuilderPurchase {
  to: number | null;
  price: number | null;
  refusal: BuilderRemark | null;
}

export interface BuilderOffer extends Named {
  /** The target's key. */
  target: string;
  rating: number;
  tier: string | null;
  purchases: number;
  paid: number;
  /** `null` in the direction in which a move would be a refund, or in which the offer does not go. */
  raise: BuilderPurchase | null;
  lower: BuilderPurchase | null;
  /** What an exchange takes. */
  trade: { label: string; units: number } | null;
  changedByHand: boolean;
}

export interface BuilderNewRow {
  price: number;
  refusal: BuilderRemark | null;
}

export type BuilderStep = Named & {
  /** How many things are open, and what they are. */
  badge: number;
  remarks: BuilderRemark[];
  /** The id of the pool that pays here. */
  pool: string | null;
  choices: BuilderChoice[];
} & (
    | { kind: "catalog"; wanted: number; allowed: number; takesAll: boolean; entries: BuilderEntry[] }
    | { kind: "fields"; fields: (ValueRules & { value: Scalar; optional: boolean })[] }
    | {
        kind: "abilities";
        methods: BuilderMethod[];
        method: BuilderMethod | null;
        /** Under `pointBuy`. */
        points: { budget: number; left: number } | null;
        /** What is handed out under `standardArray` and `roll`. */
        values: number[];
        scores: BuilderScore[];
      }
    | { kind: "allocate"; priorities: number[]; annotations: boolean; groups: BuilderGroup[] }
    | { kind: "spend"; offers: BuilderOffer[] }
    | {
        kind: "rows";
        wanted: number;
        allowed: number;
        columns: (ValueRules & { required: boolean; computed: boolean })[];
        /** Every row of the list, with a cell for each of `columns`. `price` is `null` on one that a pick wrote. */
        rows: { cells: (Scalar | null)[]; price: number | null }[];
        add: BuilderNewRow;
        copies: (Named & BuilderNewRow & { summary: string })[];
      }
    | { kind: "not-simulated"; declaredKind: string }
  );

export type BuilderMethod = "pointBuy" | "standardArray" | "roll" | "rolls" | "manual";

export interface BuilderView {
  /** Whether there are answers that `finishBuilder` has not written yet. */
  draft: boolean;
  /** Answers only say how the sheet came to be, and change nothing on it. */
  describing: boolean;
  profile: Named | null;
  pools: BuilderPool[];
  /** Those that apply as the sheet stands. */
  steps: BuilderStep[];
  /** The labels of the items that the picks let the character take later. */
  itemAccess: string[];
  /** The sheet as finishing would leave it, without live state. */
  sheet: SheetView;
}

export type BuilderAnswer =
  | { do: "pick" | "unpick" | "method" | "raise" | "lower" | "refund"; step: string; id: string }
  | { do: "choose" | "unchoose"; choice: string; id: string }
  | { do: "field" | "score" | "dots" | "note"; step: string; id: string; value: Scalar }
  | { do: "assign" | "priority"; step: string; id: string; value: number | null }
  | { do: "roll" | "show"; step: string }
  | { do: "addRow"; step: string; id?: string }
  | { do: "cell"; step: string; row: number; id: string; value: Scalar }
  | { do: "removeRow"; step: string; row: number }
  | { do: "reprice" | "restore"; id: string }
  | { do: "name"; value: string }
  | { do: "endDescribing" | "startOver" };

/** The guided builder of a table. `who` may also be `"$party"`, or `"$new"` for a character who is yet to join. */
export interface TableBuilder {
  /** `null` when that sheet has no builder. */
  builder(who: Who): BuilderView | null;
  /** Changes the draft, which `save` keeps. Gives `null`, or why nothing was changed. */
  answerBuilder(who: Who, answer: BuilderAnswer): BuilderRemark | null;
  /** Writes the draft to the sheet, even with steps still open. A new character takes the last place. */
  finishBuilder(who: Who): void;
  discardBuilder(who: Who): void;
}
