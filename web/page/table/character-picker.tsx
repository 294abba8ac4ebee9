import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { watchTable } from "../state.js";
import { words } from "./wording.js";

export const chosenPlace = signal(0);

/** The place at the table of the character on show, or -1 when nobody is there. */
export function shownCharacter(): number {
  return Math.min(chosenPlace.value, watchTable().characters().length - 1);
}

export function CharacterPicker({ children }: { children?: ComponentChildren }): JSX.Element {
  const shown = shownCharacter();
  return (
    <div class="row" role="group" aria-label={words.characters}>
      {watchTable()
        .characters()
        .map((name, place) => (
          <button
            class="control"
            title={place === 0 ? words.playerHelp : undefined}
            aria-pressed={place === shown}
            onClick={() => (chosenPlace.value = place)}
          >
            {name}
          </button>
        ))}
      {children}
    </div>
  );
}
