import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";

export interface Tab {
  name: string;
  panel: ComponentChildren;
}

const arrowSteps: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };

/** Only the chosen panel is drawn, so the others cost nothing on a keystroke. */
export function Tabs({ label, tabs }: { label: string; tabs: readonly [Tab, ...Tab[]] }): JSX.Element {
  const chosen = useSignal(0);
  const { name, panel } = tabs[chosen.value] ?? tabs[0];

  function moveByArrow(event: KeyboardEvent): void {
    const step = arrowSteps[event.key];
    if (!step) return;
    chosen.value = (chosen.value + step + tabs.length) % tabs.length;
    (event.currentTarget as HTMLElement).querySelectorAll("button")[chosen.value]?.focus();
  }

  return (
    <>
      <div class="tabs" role="tablist" aria-label={label} onKeyDown={moveByArrow}>
        {tabs.map((tab, index) => (
          <button
            role="tab"
            aria-selected={index === chosen.value}
            tabIndex={index === chosen.value ? 0 : -1}
            onClick={() => (chosen.value = index)}
          >
            {tab.name}
          </button>
        ))}
      </div>
      <div key={name} class="tab-panel stack" role="tabpanel" aria-label={name} tabIndex={0}>
        {panel}
      </div>
    </>
  );
}
