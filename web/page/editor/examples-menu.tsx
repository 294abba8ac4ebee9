import type { JSX } from "preact";
import { examples } from "../workspace/examples.js";
import { words } from "./wording.js";

/** On a closed list these keys would choose an option at once, so they open the list instead. */
function openInsteadOfChoosing(event: KeyboardEvent & { currentTarget: HTMLSelectElement }): void {
  const isChoosing = /^(Arrow.*|Page.*|Home|End|\S)$/.test(event.key) && !event.ctrlKey && !event.metaKey;
  if (!isChoosing || (CSS.supports("selector(:open)") && event.currentTarget.matches(":open"))) return;
  event.preventDefault();
  if ("showPicker" in event.currentTarget) event.currentTarget.showPicker();
}

export function ExamplesMenu({ onPick }: { onPick: (id: string) => void }): JSX.Element {
  function pick(menu: HTMLSelectElement): void {
    const id = menu.value;
    menu.value = "";
    if (id) onPick(id);
  }

  return (
    <select
      class="control examples"
      aria-label={words.examples}
      onKeyDown={openInsteadOfChoosing}
      onChange={(event) => pick(event.currentTarget)}
    >
      <option value="" selected hidden>
        {words.examples}
      </option>
      {examples.map(({ id, title }) => (
        <option value={id}>{title}</option>
      ))}
    </select>
  );
}
