// Says when work is not being kept as the user would think, with a way out.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { notifyError } from "../widgets/notice.js";
import { useWorkspace } from "../workspace/context.js";
import { RowButton } from "./row.js";
import { exportDamaged, exportWork } from "./transfer.js";
import { words } from "./wording.js";

interface BannerProps {
  text: string;
  children: ComponentChildren;
}

/** It can be hidden. Give it a key that changes with the trouble, so that new trouble shows again. */
function Banner({ text, children }: BannerProps): JSX.Element | null {
  const [isHidden, hide] = useState(false);
  if (isHidden) return null;
  return (
    <div class="storage-trouble row" role="alert">
      <span>{text}</span>
      {children}
      <button class="control" aria-label={words.dismiss} onClick={() => hide(true)}>
        ×
      </button>
    </div>
  );
}

/** Offers each work that is only in memory, whether or not it is the open one. */
function UnsavedExports(): JSX.Element {
  const { library, work } = useWorkspace();
  void library.revision.value;
  const slots = library.unsaved().filter(({ deletedAt }) => !deletedAt);
  return (
    <>
      {slots.map((slot) => (
        <button
          class="control primary"
          onClick={() => exportWork(slot === work.autosave.slot ? work.file() : slot.work)}
        >
          {words.export}: {slot.work.name || words.unnamed}
        </button>
      ))}
    </>
  );
}

export function StorageTrouble(): JSX.Element {
  const workspace = useWorkspace();
  const { library, work } = workspace;
  const { slot } = work.autosave;
  const [fault, damage, otherTab] = [library.fault.value, workspace.damage.value, slot.otherTab.value];

  function keepMine(): void {
    work.autosave.flush();
    void library.keepAsCopy(slot);
  }

  return (
    <>
      {fault && (
        <Banner key={fault} text={words.faults[fault]}>
          <UnsavedExports />
        </Banner>
      )}
      {damage && (
        <Banner key={damage} text={words.damaged(damage.cause)}>
          <button class="control primary" onClick={() => exportDamaged(damage.text)}>
            {words.exportDamaged}
          </button>
        </Banner>
      )}
      {otherTab?.did === "change" && (
        <Banner key={otherTab} text={otherTab.id === slot.id ? words.otherTab : words.otherTabCopied}>
          <button class="control" onClick={() => void workspace.takeOtherTabs(otherTab.id).catch(notifyError)}>
            {words.takeTheirs}
          </button>
          <button class="control" onClick={keepMine}>
            {words.keepMine}
          </button>
        </Banner>
      )}
      {otherTab?.did === "delete" && (
        <Banner key={otherTab} text={words.deletedElsewhere}>
          <RowButton
            label={words.bringBack}
            of={work.name}
            look="primary"
            onClick={() => library.setBinned(slot, false)}
          />
        </Banner>
      )}
    </>
  );
}
