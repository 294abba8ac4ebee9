import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { language } from "../base/language.js";
import { Dialog } from "../widgets/dialog.js";
import { OpenButton, type TextFile } from "../widgets/files.js";
import { flushAutosave, openWork, slot } from "../workspace/autosave.js";
import { table } from "../workspace/state.js";
import { isOnlyInMemory, readAll, remove, storageFault, type Stored, storeVersion } from "../workspace/store.js";
import { exportWork, openStoredFile } from "../workspace/transfer.js";
import { words } from "../workspace/wording.js";
import "./works.css";

function details(stored: Stored): string {
  if (!stored.work) return stored.damage;
  const when = new Date(stored.work.savedAt).toLocaleString(language.value, {
    dateStyle: "medium",
    timeStyle: "short",
  });
  const size = `${Math.ceil(stored.text.length / 1000).toLocaleString(language.value)} kB`;
  return [when, size, ...(isOnlyInMemory(stored.id) ? [words.notSaved] : [])].join(" · ");
}

function WorkRow({ stored, onOpened }: { stored: Stored; onOpened: () => void }): JSX.Element {
  const deleting = useSignal(false);
  const name = stored.work ? stored.work.name || words.unnamed : words.damagedEntry;
  const isOpen = stored.id === slot.value.id;
  const deleteLabel = deleting.value ? words.deleteForGood : words.delete;

  function open(): void {
    onOpened();
    openWork(stored.id);
  }

  return (
    <li class="row" aria-current={isOpen}>
      <div>
        <b>{name}</b> {isOpen && <span class="chip">{words.openNow}</span>}
        <p class="quiet">{details(stored)}</p>
      </div>
      {stored.work && !isOpen && (
        <button class="control primary" aria-label={words.ofWork(words.open, name)} onClick={open}>
          {words.open}
        </button>
      )}
      <button
        class="control"
        aria-label={words.ofWork(words.export, name)}
        onClick={() => exportWork(stored.work?.name, stored.text)}
      >
        {words.export}
      </button>
      {!isOpen && (
        <button
          class={deleting.value ? "control bad" : "control"}
          aria-label={words.ofWork(deleteLabel, name)}
          onClick={() => (deleting.value ? remove(stored.id) : (deleting.value = true))}
          onBlur={() => (deleting.value = false)}
        >
          {deleteLabel}
        </button>
      )}
    </li>
  );
}

function WorkList({ onClose }: { onClose: () => void }): JSX.Element {
  void storeVersion.value;
  const all = readAll();

  function importFile(file: TextFile): void {
    onClose();
    if (!openStoredFile(file)) throw new Error(words.notImported(file.path, words.notAnExport));
  }

  return (
    <Dialog title={words.yourWork} onClose={onClose}>
      <p class={storageFault.value ? "caution" : "quiet"}>
        {storageFault.value ? words.faults[storageFault.value] : words.explanation}
      </p>
      {all.length === 0 && <p>{words.nothingYet}</p>}
      <ul class="work-list">
        {all.map((stored) => (
          <WorkRow key={stored.id} stored={stored} onOpened={onClose} />
        ))}
      </ul>
      <div class="row">
        <OpenButton title={words.importTitle} accept=".json" onOpen={([file]) => importFile(file)}>
          {words.import}
        </OpenButton>
      </div>
    </Dialog>
  );
}

export function WorkButton(): JSX.Element {
  const shown = useSignal(false);

  function show(): void {
    flushAutosave();
    shown.value = true;
  }

  return (
    <>
      <button class="control" disabled={!table.value} aria-haspopup="dialog" onClick={show}>
        {words.yourWork}
        {storageFault.value && <span class="bad"> · {words.notSaved}</span>}
      </button>
      {shown.value && <WorkList onClose={() => (shown.value = false)} />}
    </>
  );
}
