import type { Named, Scalar } from "./sheet.js";
import type { Who } from "./table-types.js";

export interface CatalogFilterView extends Named {
  type: "number" | "text" | "tags";
  /** Each value that an entry on offer has for it. */
  values: (number | string)[];
  /** The value that its `startFrom` field names on this sheet. */
  start: number | string | null;
}

export interface CatalogView extends Named {
  holds: "rows" | "creatures" | "items";
  /** False when it borrows entries or keeps them in a file of their own. Those are not on offer here. */
  complete: boolean;
  /** List ids. */
  feeds: string[];
  filters: CatalogFilterView[];
}

export interface EntryQuery {
  /** Each word must be in the label, the summary or an alias, whatever its case and accents. */
  search?: string;
  /** By filter id: the number, the text, or one of the tags. */
  filters?: Record<string, number | string>;
  /** Only entries that have a row for the list with this id. */
  list?: string;
  limit?: number;
}

/** A column or a stat, with its value. `text` is the value for reading. */
export interface EntryCell extends Named {
  value: Scalar;
  text: string;
}

export interface ItemView {
  category: Named;
  tags: Named[];
  stats: EntryCell[];
  /** What one of it takes while equipped. */
  slots: (Named & { count: number })[];
  binds: boolean;
}

export interface EntryView {
  /** `catalog/entry` */
  ref: string;
  label: string;
  summary: string;
  /** What picking it adds, with scaled cells as they would be on this sheet. */
  rows: { list: Named; cells: (EntryCell & { scaled: boolean })[] }[];
  item: ItemView | null;
  /** A row of it is on the sheet, or the item is in the bag. */
  held: boolean;
  /** A row of it on the sheet has other texts or scaled cells than the catalog now gives. */
  outdated: boolean;
  /** Why `pick` would refuse it. `null` for an item. */
  refusal: { code: string; message: string } | null;
}

export interface EntryPage {
  /** How many there are without the limit. */
  total: number;
  entries: EntryView[];
}

export interface HeldItem {
  ref: string;
  label: string;
  summary: string;
  quantity: number;
  /** These three count how many of them. `worn` is what an `itemStat` takes as worn. */
  equipped: number;
  bound: number;
  worn: number;
  /** `null` when the ruleset no longer has the item. It then counts for nothing. */
  item: ItemView | null;
}

export interface BagView {
  items: HeldItem[];
  slots: (Named & { count: number; taken: number })[];
  /** The ruleset's `items.binding.label`. */
  bindingLabel: string | null;
}

/** What is left out stays as it is, and an item new to the bag comes as one. `true` is 1 and `false` is 0. */
export interface ItemCounts {
  /** 0 takes it out of the bag. */
  quantity?: number;
  equipped?: number | boolean;
  bound?: number | boolean;
}

/** The part of a table that deals with catalogs and items. In the first three, `who` may also be `"$party"`. */
export interface TableCatalogs {
  catalogs(who: Who): CatalogView[];
  /** What the catalog with that id offers, in the file's order. */
  entries(who: Who, catalog: string, query?: EntryQuery): EntryPage;
  /** Adds the rows of `catalog/entry` to the sheet, all of them or none. It is an edit, as `setBuild` is. */
  pick(who: Who, ref: string): void;
  bag(who: Who): BagView;
  /** Sets how many of an item are held, equipped and bound. A change is a message in history. */
  hold(who: Who, ref: string, counts?: ItemCounts): void;
}
