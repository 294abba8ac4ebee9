// The two texts that the user writes, exactly as typed or opened. The editor writes them, and follows them.
import { signal } from "@preact/signals";
import { classic } from "./examples.js";

export const rulesetText = signal(classic.text);
/** Empty when there is no arena file. */
export const arenaText = signal("");
