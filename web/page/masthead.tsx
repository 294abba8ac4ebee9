import { signal } from "@preact/signals";
import type { JSX } from "preact";

const views = ["All", "Play", "Write"] as const;

/** Which panes get the window. The others keep their state. */
export const view = signal<(typeof views)[number]>("All");

export function Masthead(): JSX.Element {
  return (
    <header class="masthead row">
      <div>
        <h1>Bombowa Obrona</h1>
        <p class="quiet">The ruleset is the game: edit it, or paste your own.</p>
      </div>
      <div class="row end" role="group" aria-label="View">
        <span class="quiet">View</span>
        {views.map((name) => (
          <button class="control" aria-pressed={view.value === name} onClick={() => (view.value = name)}>
            {name}
          </button>
        ))}
      </div>
    </header>
  );
}
