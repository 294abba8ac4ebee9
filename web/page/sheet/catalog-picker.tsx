// Adds a catalog's ready rows to a list.
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { EntryAction } from "../../api/core.js";
import type { Build, CatalogView, EntryView, ListView } from "../../api/index.js";
import { CatalogBrowser } from "../catalog/browser.js";
import { watchCatalogs } from "../catalog/catalogs.js";
import { words } from "../catalog/wording.js";
import { Dialog } from "../widgets/dialog.js";
import { attempt } from "../widgets/notice.js";
import { playEdit } from "../workspace/play.js";
import { useSheet } from "./scope.js";

function RowActions({ entry, act }: { entry: EntryView; act: (action: EntryAction) => void }): JSX.Element {
  const { held, outdated, refusal, label } = entry;
  const extra = (action: EntryAction, text: string, title?: string): JSX.Element => (
    <button
      class="control"
      aria-label={`${text}: ${label}`}
      title={title}
      onClick={({ currentTarget }) => {
        // This button is about to disappear, so move the focus first.
        currentTarget.parentElement?.querySelector<HTMLElement>("button:last-child")?.focus();
        act(action);
      }}
    >
      {text}
    </button>
  );
  const isRefused = !held && refusal !== null;
  const text = held ? words.remove : words.add;
  return (
    <>
      {held && <small class="good">{words.held}</small>}
      {isRefused && <small>{refusal.message}</small>}
      {outdated && extra("refresh", words.update, words.updateHint)}
      {held && !refusal && extra("pick", words.complete)}
      <button
        class={held || isRefused ? "control" : "control primary"}
        aria-label={`${text}: ${label}`}
        aria-disabled={isRefused}
        onClick={() => isRefused || act(held ? "remove" : "pick")}
      >
        {text}
      </button>
    </>
  );
}

function RowBrowser({ list, catalogs }: { list: ListView; catalogs: CatalogView[] }): JSX.Element {
  const { work, who, view, edit } = useSheet();
  const [{ core }, table] = [work, work.watchTable()];
  const draft = { table, who, build: edit?.build ?? table.build(who) };

  function act({ ref, label }: EntryView, action: EntryAction): void {
    const changed = (): Required<Build> => core.buildAfter(draft.table, draft.who, draft.build, action, ref);
    // The party's sheet is edited as a draft, which its own Save stores.
    if (who === "$party") attempt(() => edit?.change(changed()));
    else playEdit(work, `${view.name}: ${label} (${words.done[action]})`, who, changed);
  }

  return (
    <CatalogBrowser
      catalogs={catalogs}
      find={(catalog, query) =>
        core.entriesFor(draft.table, draft.who, draft.build, catalog, { ...query, list: list.id })
      }
      actionsFor={(entry) => <RowActions entry={entry} act={(action) => act(entry, action)} />}
    />
  );
}

export function CatalogPicker({ list }: { list: ListView }): JSX.Element | null {
  const { work, who, edit } = useSheet();
  const [isOpen, setOpen] = useState(false);
  const catalogs = watchCatalogs(work, who).filter(({ feeds }) => feeds.includes(list.id));
  if (catalogs.length === 0 || (who === "$party" && !edit)) return null;
  return (
    <div class="row">
      <button
        class="control"
        aria-label={words.pickFor(list.label)}
        aria-haspopup="dialog"
        onClick={() => setOpen(true)}
      >
        {words.fromCatalog}
      </button>
      {isOpen && (
        <Dialog title={`${list.label} ${list.rows.length}/${list.maxItems}`} onClose={() => setOpen(false)}>
          <RowBrowser list={list} catalogs={catalogs} />
        </Dialog>
      )}
    </div>
  );
}
