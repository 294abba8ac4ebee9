import type { ArenaHealth } from "../../api/arena.js";

const sources: Record<ArenaHealth["source"], (label: string) => string> = {
  "arena-file": (label) => `${label}, as the arena file says`,
  "combat-health": (label) => `${label}, from combat.health`,
  "first-wound-track": (label) => `${label}, the first wound track with room`,
  "first-pool": (label) => `${label}, the first pool above 0`,
  "three-lives": () => "three lives, as no pool or wound track has room",
};

const unusable: Record<NonNullable<ArenaHealth["combatHealth"]>, string> = {
  missing: "this character has no combat.health",
  empty: "combat.health is used up",
  unnameable: "an earlier track has combat.health's name",
};

/** Which health a round takes, and why. */
export function healthSentence({ source, label, combatHealth }: ArenaHealth): string {
  return sources[source](label) + (combatHealth ? ` (${unusable[combatHealth]})` : "");
}
