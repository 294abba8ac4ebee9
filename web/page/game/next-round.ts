// What START would begin: who plays, how, and under which arena file.
import { computed, signal } from "@preact/signals";
import type { Hud } from "../../api/core.js";
import type { Arena, ArenaAction, Diagnostic, Refusal, RoundOptions, Table } from "../../api/index.js";
import { arenaText } from "../workspace/documents.js";
import { api, core, rulesetName, shownCharacter, table, watchTable } from "../workspace/state.js";
import { padCount } from "./gamepads.js";
import { words } from "./wording.js";

export const modes = ["solo", "co-op", "duel"] as const;
export const mode = signal<(typeof modes)[number]>("solo");
/** A place at the table, or `null` for a guest. Until it is chosen, the next character plays. */
export const chosenPartner = signal<number | null | undefined>(undefined);
export const partnerPrefersPad = signal(true);

export const firstPlace = (): number => Math.max(shownCharacter(), 0);

export function partnerPlace(): number | null {
  const others = [...watchTable().characters().keys()].filter((place) => place !== firstPlace());
  const chosen = chosenPartner.value;
  return chosen === null ? null : (others.find((place) => place === chosen) ?? others[0] ?? null);
}

export interface RoundPlan {
  table: Table;
  options: RoundOptions;
  rulesetName: string;
  /** What the second player plays with, if there is one. */
  second: "keyboard" | "gamepad" | null;
  actions: ArenaAction[];
  /** The counters and meters at the start of the round. */
  hud: Hud;
  /** What had to be left out. */
  warnings: string[];
}

/** Starts the round on `trial`, leaving out whatever is refused, so that there is always something to play. */
function rehearse(trial: Arena, on: Table, wanted: RoundOptions): Pick<RoundPlan, "options" | "warnings"> {
  try {
    trial.restart(on, wanted);
    return { options: wanted, warnings: [] };
  } catch (error) {
    const { code, message, diagnostics } = error as Refusal & { diagnostics?: Diagnostic[] };
    const mistake = code === "invalid-arena" && diagnostics?.find(({ severity }) => severity === "error");
    if (!mistake && !wanted.mode) throw error;
    const less = mistake ? { ...wanted, arena: null } : { arena: wanted.arena ?? null, players: [firstPlace()] };
    const { options, warnings } = rehearse(trial, on, less);
    const warning = mistake ? words.arenaLeftOut(mistake.line, mistake.message) : words.noSecondPlayer(message);
    return { options, warnings: [warning, ...warnings] };
  }
}

export const nextRound = computed((): RoundPlan | null => {
  if (!core.value || !api.value || !table.value) return null;
  const seats: RoundOptions =
    mode.value === "solo" ? { players: [firstPlace()] } : { players: [firstPlace(), partnerPlace()], mode: mode.value };
  const trial = api.value.openArena({});
  try {
    const { options, warnings } = rehearse(trial, watchTable(), { ...seats, arena: arenaText.value });
    const device = padCount.value > 0 && partnerPrefersPad.value ? "gamepad" : "keyboard";
    const second = options.mode ? device : null;
    const hud = core.value.hudOf(trial, second === "keyboard");
    const [on, actions] = [table.value, trial.actions()];
    return { table: on, options, rulesetName: rulesetName.value, second, actions, hud, warnings };
  } finally {
    trial.dispose();
  }
});
