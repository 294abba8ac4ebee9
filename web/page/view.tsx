// The choice of which panes are shown. Hidden panes keep their state.
import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { preference } from "./base/preference.js";
import { words } from "./wording.js";
import { classic } from "./workspace/examples.js";
import type { Workspace } from "./workspace/workspace.js";

const views = ["Simple", "Play", "Write", "All"] as const;

export const view = preference("view", views, "Simple");

/** A user who opens a ruleset wants to see its sheet, which the simple view leaves out. */
export function showSheetOfOpenedWork(workspace: Workspace): void {
  let last = workspace.work;
  effect(() => {
    const { work } = workspace;
    if (work !== last && view.peek() === "Simple" && work.text("ruleset").peek() !== classic.text) view.value = "All";
    last = work;
  });
}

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
