import type { Workspace } from "./workspace.js";

/** Makes every change safe when the page is hidden or closed, and asks the user before closing when it cannot. */
export function guardLeaving(workspace: Workspace): void {
  function leave(): boolean {
    // A number or a note counts only once its box loses the focus.
    if (document.activeElement instanceof HTMLInputElement) document.activeElement.blur();
    return workspace.prepareToLeave();
  }
  addEventListener("beforeunload", (event) => leave() || event.preventDefault());
  addEventListener("pagehide", leave);
  document.addEventListener("visibilitychange", () => {
    if (document.hidden) workspace.prepareToLeave();
    else void workspace.library.lookForChanges();
  });
}
