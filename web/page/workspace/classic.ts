// The classic game is the classic text, with no arena file, together with a character that nothing has happened to.
import { computed } from "@preact/signals";
import type { Bombowa, Table } from "../../api/index.js";
import { arenaText, rulesetText } from "./documents.js";
import { classic } from "./examples.js";
import { replaceTable } from "./replace.js";
import { api, newTable, table, watchTable } from "./state.js";
import { words } from "./wording.js";

const classicTable = (bombowa: Bombowa): Table => newTable(bombowa, classic.text, classic.id);
const playerOf = (game: Table): string => JSON.stringify(game.state().characters[0]);

const classicPlayer = computed(() => {
  const fresh = api.value && classicTable(api.value);
  const player = fresh && playerOf(fresh);
  fresh?.dispose();
  return player;
});

export const isClassic = computed(
  () =>
    rulesetText.value === classic.text &&
    arenaText.value === "" &&
    (!table.value || playerOf(watchTable()) === classicPlayer.value),
);

export function loadClassic(): void {
  replaceTable(words.classicIsBack, classicTable, () => classic.arena);
}
