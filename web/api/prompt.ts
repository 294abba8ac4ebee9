import { jsonArgument } from "./handle.js";

export interface PromptOptions {
  /** The most characters (UTF-16 units) for `system` and `turn` together. Only `gmReference` is cut to meet it. */
  budget?: number;
  /** Moves the reminder's instructions, which never change, from `turn` to `system`, where they can be cached. */
  split?: boolean;
}

export interface Prompt {
  /** The same all game. */
  system: string;
  /** The reminder, sent after the history on every turn. */
  turn: string;
  /** Sent once, when the world is made. */
  world: string;
}

export interface PromptPart {
  name:
    | "opposition"
    | "reference"
    | "checks"
    | "dice"
    | "sheet-rules"
    | "sheets"
    | "clock-rules"
    | "clocks"
    | "note"
    | "world";
  place: keyof Prompt;
  text: string;
  /** In characters (UTF-16 units). */
  size: number;
}

export interface PromptParts {
  /** In the order in which they are sent. A blank line joins those of one place. */
  parts: PromptPart[];
  /** The length of each of the prompt's three texts. */
  sizes: Record<keyof Prompt, number>;
  /** How many characters of `gmReference` the budget left out. */
  cut: number;
  /** Who picks what ordinary enemies do in a fight. */
  opposition: "engine" | "game-master";
}

/** As the bridge takes them. JSON has no infinity, and an endless budget is none. */
export function promptArgument(options: PromptOptions = {}): string {
  if (typeof (options?.split ?? false) !== "boolean") throw new TypeError("split must be true or false.");
  return jsonArgument(options?.budget === Infinity ? { ...options, budget: undefined } : options);
}
