import type { Play } from "./play.js";

function onKeyDown(play: Play, start: () => void, event: KeyboardEvent): void {
  // The browser keeps its shortcuts.
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const phase = play.phase.peek();
  const onControl = event.target !== event.currentTarget;

  if (phase === "playing") {
    if (event.code === "Escape") play.pause();
    else if (play.press(event.code) || ["Tab", "Space"].includes(event.code)) event.preventDefault();
    return;
  }
  // A key that is still held from play neither ends a pause, nor walks the focus away, nor presses START. Nor does
  // Space, often an action's key, in the moment after the end.
  if (event.repeat || (event.code === "Space" && play.ending)) {
    event.preventDefault();
    return;
  }
  const confirms = ["Enter", "Space"].includes(event.code);
  // Shift is half of Shift+Tab, and a list has its own use for arrows and letters.
  const walksAway = event.code === "Tab" || event.key === "Shift";
  if (walksAway || event.target instanceof HTMLSelectElement || (confirms && onControl)) return;
  if (!confirms && !play.press(event.code)) return;
  event.preventDefault();
  if (phase === "paused") {
    (event.currentTarget as HTMLElement).focus({ preventScroll: true });
    play.resume();
  } else if (confirms) {
    start();
  }
}

/** Gives the game the keys that are pressed while the focus is on the stage, and no others. Returns the way to stop. */
export function listenToKeys(stage: HTMLElement, play: Play, start: () => void): () => void {
  const listening = new AbortController();
  const options = { signal: listening.signal };
  stage.addEventListener("keydown", (event) => onKeyDown(play, start, event), options);
  // macOS reports no release of a key that goes up while Command is down.
  stage.addEventListener(
    "keyup",
    ({ key, code }) => (key === "Meta" ? play.releaseAll() : play.release(code)),
    options,
  );
  stage.addEventListener(
    "focusout",
    ({ relatedTarget }) => stage.contains(relatedTarget as Node | null) || play.pause(),
    options,
  );
  window.addEventListener("blur", () => play.pause(), options);
  document.addEventListener("visibilitychange", () => play.pause(), options);
  return () => listening.abort();
}
