// The choice of which panes are shown. Hidden panes keep their state.
import type { JSX } from "preact";
import { preference } from "./base/preference.js";
import { words } from "./wording.js";
import { beforeAnotherRuleset } from "./workspace/state.js";

const views = ["Simple", "Play", "Write", "All"] as const;

export const view = preference("view", views, "Simple");

// A user who opens a ruleset wants to see its sheet.
beforeAnotherRuleset.add(() => {
  if (view.peek() === "Simple") view.value = "All";
});

export function ViewPicker(): JSX.Element {
  return (
    <div class="segments" role="group" aria-label={words.view}>
      {views.map((name) => (
        <button
          class="control"
          title={words.views[name].shows}
          aria-pressed={view.value === name}
          onClick={() => (view.value = name)}
        >
          {words.views[name].name}
        </button>
      ))}
    </div>
  );
}

/** Shown in the simple view, in place of the table and the console. */
export function MoreButton(): JSX.Element {
  function showAll(): void {
    view.value = "All";
    // This button is about to go, and the focus would go with it.
    requestAnimationFrame(() => document.querySelector<HTMLElement>('.table-pane [aria-selected="true"]')?.focus());
  }

  return (
    <button class="control more-panes" onClick={showAll}>
      {words.morePanes} <span aria-hidden="true">›</span>
    </button>
  );
}
