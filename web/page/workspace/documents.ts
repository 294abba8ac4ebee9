// The two texts that the user writes, exactly as typed or opened. The editor writes them, and follows them.
import { batch, signal } from "@preact/signals";
import { classic } from "./examples.js";
import { workAtStart } from "./store.js";

export const rulesetText = signal(workAtStart?.work?.ruleset ?? classic.text);
/** Empty when there is no arena file. */
export const arenaText = signal(workAtStart?.work?.arena ?? "");

export interface Texts {
  ruleset: string;
  arena: string;
}

export const textsNow = (): Texts => ({ ruleset: rulesetText.peek(), arena: arenaText.peek() });

export function setTexts({ ruleset, arena }: Texts): void {
  batch(() => {
    rulesetText.value = ruleset;
    arenaText.value = arena;
  });
}
