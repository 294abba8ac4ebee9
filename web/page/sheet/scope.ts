// What every part of one sheet needs to know.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Action, Cell, PlayMenu, SheetHolder } from "../../api/core.js";
import type { Build, Explanation, Figure, SheetView } from "../../api/index.js";
import { loadedCore, playCommand } from "../workspace/play.js";

export type WholeBuild = Required<Build>;

export interface Editing {
  build: WholeBuild;
  change: (build: WholeBuild) => void;
  /** A change that loses something, which is named. */
  discard: (build: WholeBuild, name: string) => void;
  /** Fills a cell with its column's dice. */
  roll: (cell: Cell, label: string) => void;
  /** Where the edit has not reached the table, and so the table cannot explain its numbers. */
  explain?: (figure: Figure) => Explanation;
}

export interface SheetScope {
  who: SheetHolder;
  view: SheetView;
  menu: PlayMenu;
  /** Present while the build is being edited. */
  edit?: Editing;
}

export const Scope = createContext<SheetScope | null>(null);

export function useSheet(): SheetScope {
  const scope = useContext(Scope);
  if (!scope) throw new Error("A part of a sheet was drawn outside one.");
  return scope;
}

/** Tells whether the table accepted it. */
export function act(who: SheetHolder, action: Action): boolean {
  return playCommand((table) => loadedCore().act(table, who, action));
}

/** An id may be "constructor", which every object inherits. */
export function stored<Value>(map: Record<string, Value>, id: string): Value | undefined {
  return Object.hasOwn(map, id) ? map[id] : undefined;
}

export function withEntry<Part extends keyof WholeBuild>(
  build: WholeBuild,
  part: Part,
  id: string,
  value: WholeBuild[Part][string],
): WholeBuild {
  return { ...build, [part]: { ...build[part], [id]: value } };
}

export function withCell(build: WholeBuild, { list, row, column }: Cell, value: number | string | boolean): WholeBuild {
  const rows = stored(build.lists, list) ?? [];
  return withEntry(build, "lists", list, rows.with(row, { ...rows[row], [column]: value }));
}
