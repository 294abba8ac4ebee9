import { computed } from "@preact/signals";
import type { CatalogView, Who } from "../../api/index.js";
import { perWork } from "../workspace/context.js";
import type { Work } from "../workspace/work.js";

/** Every list on a sheet asks, so the answer is kept until the table changes. */
const known = perWork((work) =>
  computed(() => ({ table: work.watchTable(), byHolder: new Map<Who, CatalogView[]>() })),
);

export function watchCatalogs(work: Work, who: Who): CatalogView[] {
  const { table, byHolder } = known(work).value;
  const catalogs = byHolder.get(who) ?? table.catalogs(who);
  byHolder.set(who, catalogs);
  return catalogs;
}
