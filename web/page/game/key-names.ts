// The game reads keys by position. This finds the letter that the user's keyboard layout has at each position.
import { signal } from "@preact/signals";
import { words } from "./wording.js";

type Layout = ReadonlyMap<string, string>;

const layout = signal<Layout>(new Map());

function readLayout(): void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } };
  // Firefox and Safari do not tell, nor does Chrome inside a frame. The caps then show a US keyboard.
  keyboard?.getLayoutMap().then(
    (found) => (layout.value = found),
    () => undefined,
  );
}

readLayout();
window.addEventListener("focus", readLayout);

const usPunctuation: Record<string, string> = { Comma: ",", Period: ".", Slash: "/", Semicolon: ";" };

/** What is printed on the key with this KeyboardEvent code. */
export function keyName(code: string): string {
  if (code === "Space") return words.space;
  const printed = layout.value.get(code);
  // In upper case, ß would be two letters.
  if (printed) return printed.toUpperCase().length === printed.length ? printed.toUpperCase() : printed;
  return usPunctuation[code] ?? code.replace(/^(Key|Digit)/, "");
}
