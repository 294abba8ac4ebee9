// What only the page's picker needs: drafts, and taking an entry back. Not part of the public interface.
import type { EntryPage, EntryQuery } from "./catalog-types.js";
import type { Core } from "./core.js";
import { jsonArgument, unwrap, whoArgument } from "./handle.js";
import type { Build } from "./sheet.js";
import type { Table, Who } from "./table-types.js";
import { handleOf } from "./table.js";

export type EntryAction = "pick" | "refresh" | "remove";

/** A build that is being edited, and whose sheet it is. */
export interface Draft {
  table: Table;
  who: Who;
  build: Build;
}

export function entriesFor(core: Core, { table, who, build }: Draft, catalog: string, query: EntryQuery): EntryPage {
  return unwrap(
    core.catalogEntries(handleOf(table), whoArgument(who), catalog, jsonArgument(query), jsonArgument(build)),
  );
}

export function buildAfter(
  core: Core,
  { table, who, build }: Draft,
  action: EntryAction,
  ref: string,
): Required<Build> {
  return unwrap(core.catalogChangeDraft(handleOf(table), whoArgument(who), action, ref, jsonArgument(build)));
}
