import type { ComponentChildren, JSX } from "preact";
import { useWork } from "../workspace/context.js";
import { words } from "./wording.js";

export function CharacterPicker({ children }: { children?: ComponentChildren }): JSX.Element {
  const work = useWork();
  const shown = work.shownCharacter();
  return (
    <div class="row" role="group" aria-label={words.characters}>
      {work
        .watchTable()
        .characters()
        .map((name, place) => (
          <button
            class="control"
            title={place === 0 ? words.playerHelp : undefined}
            aria-pressed={place === shown}
            onClick={() => (work.chosenPlace.value = place)}
          >
            {name}
          </button>
        ))}
      {children}
    </div>
  );
}
