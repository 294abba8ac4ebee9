// Says when work is not being kept as the user would think, with a way out.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { keepApart, openWork, trouble } from "../workspace/autosave.js";
import { type StorageFault, storageFault } from "../workspace/store.js";
import { exportOpenWork, exportWork } from "../workspace/transfer.js";
import { words } from "../workspace/wording.js";

function Banner({
  text,
  onHide,
  children,
}: {
  text: string;
  onHide: () => void;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="storage-trouble row" role="alert">
      <span>{text}</span>
      {children}
      <button class="control" aria-label={words.dismiss} onClick={onHide}>
        ×
      </button>
    </div>
  );
}

export function StorageTrouble(): JSX.Element {
  const hiddenFault = useSignal<StorageFault | null>(null);
  const [fault, found] = [storageFault.value, trouble.value];
  const hide = (): void => void (trouble.value = null);
  if (fault === null) hiddenFault.value = null;

  return (
    <>
      {fault && fault !== hiddenFault.value && (
        <Banner text={words.faults[fault]} onHide={() => (hiddenFault.value = fault)}>
          <button class="control primary" onClick={exportOpenWork}>
            {words.export}
          </button>
        </Banner>
      )}
      {found?.kind === "damaged" && (
        <Banner text={words.damaged(found.cause)} onHide={hide}>
          <button class="control primary" onClick={() => exportWork(undefined, found.text)}>
            {words.exportDamaged}
          </button>
        </Banner>
      )}
      {found?.kind === "other-tab" && (
        <Banner text={words.otherTab} onHide={hide}>
          <button class="control" onClick={() => openWork(found.id)}>
            {words.takeTheirs}
          </button>
          <button class="control" onClick={keepApart}>
            {words.keepMine}
          </button>
        </Banner>
      )}
    </>
  );
}
