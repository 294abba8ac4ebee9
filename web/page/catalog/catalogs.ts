import { computed } from "@preact/signals";
import type { CatalogView, Who } from "../../api/index.js";
import { watchTable } from "../workspace/state.js";

/** Every list on a sheet asks, so the answer is kept until the table changes. */
const known = computed(() => ({ table: watchTable(), byHolder: new Map<Who, CatalogView[]>() }));

export function watchCatalogs(who: Who): CatalogView[] {
  const { table, byHolder } = known.value;
  const catalogs = byHolder.get(who) ?? table.catalogs(who);
  byHolder.set(who, catalogs);
  return catalogs;
}
