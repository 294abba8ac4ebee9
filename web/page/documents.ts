// The two texts that the user writes, exactly as typed or opened. The editor writes them, and follows them.
import { signal } from "@preact/signals";
import { classic } from "./examples.js";
import { workAtStart } from "./storage/store.js";

export const rulesetText = signal(workAtStart?.work?.ruleset ?? classic.text);
/** Empty when there is no arena file. */
export const arenaText = signal(workAtStart?.work?.arena ?? "");
