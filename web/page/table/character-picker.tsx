import type { ComponentChildren, JSX } from "preact";
import { chosenPlace, shownCharacter, watchTable } from "../workspace/state.js";
import { words } from "./wording.js";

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
