// The sheet that the characters share. It is edited as a draft, because play may change it meanwhile.
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { onCopy } from "../../api/copy.js";
import type { Explanation, Figure, PartyDraft, StoredSheet, Table } from "../../api/index.js";
import { BuilderButton } from "../builder/builder-button.js";
import { type Editing, type WholeBuild, withCell } from "../sheet/scope.js";
import { Sheet } from "../sheet/sheet.js";
import { Card } from "../widgets/card.js";
import { attempt, notify } from "../widgets/notice.js";
import { loadedCore } from "../workspace/play.js";
import { changeTable, randomSeed, table as tableInPlay, watchTable } from "../workspace/state.js";
import { words } from "./wording.js";

interface Draft {
  table: Table;
  sheet: StoredSheet;
  revision: number;
  refusal?: { message: string; isStale: boolean };
}

/** Outside the component, so that it stays open while another tab is. */
const draft = signal<Draft | null>(null);

function startDraft(table: Table, { sheet, revision }: PartyDraft): void {
  draft.value = { table, sheet: loadedCore().sheetAfterEdit(table, "$party", sheet.build), revision };
}

function save(open: Draft): void {
  changeTable((table) => {
    const result = table.saveParty(open.sheet, open.revision);
    if (result.ok) {
      draft.value = null;
    } else {
      const isStale = result.reason === "stale";
      const revision = isStale ? result.party.revision : open.revision;
      draft.value = { ...open, revision, refusal: { message: result.message, isStale } };
    }
  });
}

/** Gives what `use` makes of a table at which the draft has been saved. */
function withDraftSaved<Value>(open: Draft, party: PartyDraft, use: (copy: Table) => Value): Value {
  return onCopy(loadedCore(), open.table, (copy) => {
    copy.saveParty(open.sheet, party.revision);
    return use(copy);
  });
}

/** The draft as it is when asked, or the sheet once the draft has closed. */
function explainDraft(figure: Figure): Explanation {
  const [table, open] = [watchTable(), draft.value];
  const [party, explain] = [table.party(), (at: Table): Explanation => at.explain("$party", figure)];
  return open && party ? withDraftSaved(open, party, explain) : explain(table);
}

function editingOf(open: Draft, party: PartyDraft, build: WholeBuild): Editing {
  const change = (changed: WholeBuild): void => {
    const sheet = withDraftSaved(open, party, (copy) => loadedCore().sheetAfterEdit(copy, "$party", changed));
    draft.value = { ...open, sheet };
  };
  return {
    build,
    change,
    discard: change,
    explain: explainDraft,
    roll: (cell, label) =>
      attempt(() => {
        const rolled = withDraftSaved(open, party, (copy) => loadedCore().rollCell(copy, "$party", cell, randomSeed()));
        change(withCell(build, cell, rolled.value));
        notify(words.cellRolled(label, rolled));
      }),
  };
}

function DraftForm({ open, party }: { open: Draft; party: PartyDraft }): JSX.Element {
  const { view, sheet, revision } = withDraftSaved(open, party, (copy) => copy.party() ?? party);
  // A draft that is too large to store has not reached the copy.
  const { build } = revision === party.revision ? open.sheet : sheet;
  const menu = loadedCore().playMenu(open.table, "$party");
  return (
    <div class="draft stack" role="group" aria-label={words.draft}>
      <h4>{words.draft}</h4>
      <Sheet who="$party" view={{ ...view, pools: [] }} menu={menu} edit={editingOf(open, party, build)} />
      {open.refusal && (
        <p class="bad" role="alert">
          {open.refusal.message} {open.refusal.isStale && words.staleDraft}
        </p>
      )}
    </div>
  );
}

export function PartySheet(): JSX.Element | null {
  const table = watchTable();
  const party = table.party();
  if (!party) return null;

  const { revision, view } = party;
  const open = draft.value?.table === tableInPlay.value ? draft.value : null;
  const pools = view.pools.slice(0, 3).map(({ label, value, max }) => `${label} ${value}/${max}`);
  return (
    <div class="party">
      <Card title={view.name} startsFolded={!open} note={<small>{pools.join(" · ") || words.partySheet}</small>}>
        {(!open || open.refusal?.isStale) && (
          <Sheet who="$party" view={view} menu={loadedCore().playMenu(table, "$party")} />
        )}
        {open && <DraftForm open={open} party={party} />}
        <div class="row">
          <small>{words.revision(revision)}</small>
          {!open && <BuilderButton who="$party" />}
          <button
            class={open ? "control primary end" : "control end"}
            onClick={() => (open ? save(open) : startDraft(table, party))}
          >
            {open ? words.saveDraft : words.editParty}
          </button>
          {open && (
            <button
              class="control"
              onClick={({ currentTarget }) => {
                currentTarget.parentElement?.querySelector("button")?.focus();
                draft.value = null;
              }}
            >
              {words.discard}
            </button>
          )}
        </div>
      </Card>
    </div>
  );
}
