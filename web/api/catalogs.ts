import type { TableCatalogs } from "./catalog-types.js";
import type { Core } from "./core.js";
import { type Handle, jsonArgument, textArgument, unwrap, whoArgument } from "./handle.js";
import type { NativeTable } from "./table.js";

export function catalogMethods(core: Core, handle: Handle<NativeTable>): TableCatalogs {
  return {
    catalogs: (who) => unwrap(core.catalogList(handle.native, whoArgument(who))),
    entries: (who, catalog, query = {}) =>
      unwrap(
        core.catalogEntries(
          handle.native,
          whoArgument(who),
          textArgument(catalog, "catalog"),
          jsonArgument(query),
          "null",
        ),
      ),
    pick: (who, ref) => unwrap(core.catalogPick(handle.native, whoArgument(who), textArgument(ref, "ref"))),
    bag: (who) => unwrap(core.bagView(handle.native, whoArgument(who))),
    hold: (who, ref, counts = {}) =>
      unwrap(core.bagHold(handle.native, whoArgument(who), textArgument(ref, "ref"), jsonArgument(counts))),
  };
}
