// Below the sheet and always in sight: what the last click did, and the number that is being explained.
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { EntryView } from "../receipts/entry.js";
import { ExplanationPanel } from "../sheet/explanation.js";
import { questionOf } from "../sheet/figure.js";
import { useWork } from "../workspace/context.js";
import { lastPlay } from "../workspace/play.js";
import { words } from "./wording.js";

function LastResult(): JSX.Element | null {
  const last = lastPlay(useWork());
  const entry = last.value;
  useLayoutEffect(() => {
    // The dock may have grown over the very button that was pressed.
    document.querySelector(".sheet :focus")?.scrollIntoView({ block: "nearest" });
  }, [entry]);

  function dismiss({ currentTarget }: { currentTarget: HTMLElement }): void {
    currentTarget.closest(".pane")?.querySelector<HTMLElement>(".tab-panel")?.focus({ preventScroll: true });
    last.value = null;
  }

  if (!entry) return null;
  return (
    <section class="last-result" aria-label={words.lastResult}>
      <EntryView key={entry.id} entry={entry} />
      <button class="step" aria-label={words.closeResult} onClick={dismiss}>
        ×
      </button>
    </section>
  );
}

export function Dock(): JSX.Element {
  const asked = questionOf(useWork()).value;
  return (
    <>
      {asked && <ExplanationPanel asked={asked} />}
      <LastResult />
    </>
  );
}
