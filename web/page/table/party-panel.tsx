import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Build, Table } from "../../api/index.js";
import { BuildForm } from "../sheet/build-form.js";
import { Sheet } from "../sheet/sheet.js";
import { changeTable, watchTable } from "../state.js";

interface Draft {
  table: Table;
  build: Required<Build>;
  revision: number;
  refusal?: string;
}

/** Outside the component, so that it stays open while another tab is. */
const draft = signal<Draft | null>(null);

function save(open: Draft): void {
  changeTable((table) => {
    const result = table.saveParty(open.build, open.revision);
    if (result.ok) {
      draft.value = null;
    } else if (result.reason === "stale") {
      const refusal = `${result.message} The newer sheet is above; saving again replaces it with this draft.`;
      draft.value = { ...open, refusal, revision: result.party.revision };
    } else {
      draft.value = { ...open, refusal: result.message };
    }
  });
}

export function PartyPanel(): JSX.Element {
  const table = watchTable();
  const party = table.party();
  if (!party) {
    return (
      <p class="quiet">
        This ruleset has no shared sheet. A <code>"party"</code> block adds one, as in the heist example.
      </p>
    );
  }

  const { revision, view, sheet } = party;
  const open = draft.value?.table === table ? draft.value : null;
  return (
    <>
      <div class="row">
        <b>{view.name}</b>
        <small>revision {revision}</small>
        {!open && (
          <button class="control end" onClick={() => (draft.value = { table, build: sheet.build, revision })}>
            Edit
          </button>
        )}
      </div>
      <Sheet sheet={view} />
      {open && (
        <div class="draft stack">
          <h3>Your draft</h3>
          {open.refusal && (
            <p class="bad" role="alert">
              {open.refusal}
            </p>
          )}
          <BuildForm view={view} build={open.build} onChange={(build) => (draft.value = { ...open, build })} />
          <div class="row">
            <button class="control primary" onClick={() => save(open)}>
              Save the draft
            </button>
            <button class="control" onClick={() => (draft.value = null)}>
              Discard
            </button>
          </div>
        </div>
      )}
    </>
  );
}
