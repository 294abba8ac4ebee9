// A blank sheet lists every default as if it had been chosen. An edit that stored them would cut them off from the editor.
import type { Figure, SheetView, Table } from "../../api/index.js";
import type { SheetHolder } from "../../api/sheet-actions.js";
import type { WholeBuild } from "../sheet/scope.js";

function without<Value>(map: Record<string, Value>, left: { id: string }[]): Record<string, Value> {
  const ids = new Set(left.map(({ id }) => id));
  return Object.fromEntries(Object.entries(map).filter(([id]) => !ids.has(id)));
}

/** The build for an edit to start from. */
export function chosenBuild(table: Table, who: SheetHolder, view: SheetView, build: WholeBuild): WholeBuild {
  const isDefault = (figure: Figure): boolean => table.explain(who, figure).code === "default";
  const abilities = view.sections
    .flatMap((section) => section.abilities)
    .filter(({ id }) => Object.hasOwn(build.abilities, id) && isDefault({ abilityScore: id }));
  // An enum stays, since only a stored choice is sure to name an ability.
  const fields = view.sections
    .flatMap((section) => section.fields)
    .filter(({ id, type, value, blank }) => Object.hasOwn(build.fields, id) && type !== "enum" && value === blank);
  const isBlank = abilities.length > 0 || fields.some(({ id, type }) => type === "number" && isDefault({ field: id }));
  if (!isBlank) return build;
  return { ...build, abilities: without(build.abilities, abilities), fields: without(build.fields, fields) };
}
