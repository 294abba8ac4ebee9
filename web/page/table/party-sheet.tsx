// The sheet that the characters share. It is edited as a draft, because play may change it meanwhile.
import { signal } from "@preact/signals";
import type { JSX, TargetedMouseEvent } from "preact";
import { onCopy } from "../../api/copy.js";
import type { Explanation, Figure, PartyDraft, StoredSheet, Table } from "../../api/index.js";
import { BuilderButton } from "../builder/builder-button.js";
import { type Editing, type WholeBuild, withCell } from "../sheet/scope.js";
import { Sheet } from "../sheet/sheet.js";
import { Card } from "../widgets/card.js";
import { attempt, notify } from "../widgets/notice.js";
import { singleClick } from "../widgets/single-click.js";
import { typingBox } from "../widgets/typing-box.js";
import { perWork, useWork } from "../workspace/context.js";
import { randomSeed } from "../workspace/seat.js";
import { changeAndTell, tryChange } from "../workspace/undo.js";
import type { Work } from "../workspace/work.js";
import { words } from "./wording.js";

/** It is stored with the work, as JSON in the part "partyDraft". */
interface Draft {
  sheet: StoredSheet;
  /** The party's revision that the draft was opened at. */
  revision: number;
}

/** Why the last save of the draft was refused. */
const refusalOf = perWork(() => signal<{ message: string; isStale: boolean } | null>(null));

const draftOf = (work: Work): Draft | null => JSON.parse(work.text("partyDraft").value || "null") as Draft | null;

function setDraft(work: Work, draft: Draft): void {
  work.act("editParty", { texts: { partyDraft: JSON.stringify(draft) }, mergeKey: typingBox() });
}

function startDraft(work: Work, { sheet, revision }: PartyDraft): void {
  const { core, table } = work;
  refusalOf(work).value = null;
  setDraft(work, { sheet: core.sheetAfterEdit(table, "$party", sheet.build), revision });
}

function save(work: Work, open: Draft): void {
  const { core, table } = work;
  const trial = onCopy(core, table, (copy) => copy.saveParty(open.sheet, open.revision));
  refusalOf(work).value = trial.ok ? null : { message: trial.message, isStale: trial.reason === "stale" };
  if (trial.ok) {
    const saveParty = (current: Table): void => void current.saveParty(open.sheet, open.revision);
    tryChange(work, "editParty", { table: saveParty, texts: { partyDraft: "" } });
  } else if (trial.reason === "stale") {
    setDraft(work, { ...open, revision: trial.party.revision });
  }
}

function discard(work: Work, { currentTarget }: TargetedMouseEvent<HTMLElement>): void {
  currentTarget.parentElement?.querySelector("button")?.focus();
  changeAndTell(work, "editParty", words.draftDiscarded, {
    texts: { partyDraft: "" },
    keep: { reason: "discardDraft" },
  });
}

/** Gives what `use` makes of a table at which the draft has been saved. */
function withDraftSaved<Value>({ core, table }: Work, open: Draft, use: (copy: Table) => Value): Value {
  return onCopy(core, table, (copy) => {
    copy.saveParty(open.sheet, copy.party()?.revision ?? 0);
    return use(copy);
  });
}

/** Explains a number of the draft as it is now, or of the sheet once the draft has closed. */
function explainDraft(work: Work, figure: Figure): Explanation {
  const [open, explain] = [draftOf(work), (at: Table): Explanation => at.explain("$party", figure)];
  return open ? withDraftSaved(work, open, explain) : explain(work.table);
}

function editingOf(work: Work, open: Draft, build: WholeBuild): Editing {
  const { core } = work;
  const change = (changed: WholeBuild): void => {
    const sheet = withDraftSaved(work, open, (copy) => core.sheetAfterEdit(copy, "$party", changed));
    setDraft(work, { ...open, sheet });
  };
  return {
    build,
    change,
    discard: change,
    explain: (figure) => explainDraft(work, figure),
    roll: (cell, label) =>
      attempt(() => {
        const rolled = withDraftSaved(work, open, (copy) => core.rollCell(copy, "$party", cell, randomSeed()));
        change(withCell(build, cell, rolled.value));
        notify(words.cellRolled(label, rolled));
      }),
  };
}

function DraftForm({ open, party }: { open: Draft; party: PartyDraft }): JSX.Element {
  const work = useWork();
  const [{ core }, table, refusal] = [work, work.watchTable(), refusalOf(work).value];
  const { view, sheet, revision } = withDraftSaved(work, open, (copy) => copy.party() ?? party);
  // A draft that is too large to store has not reached the copy.
  const { build } = revision === party.revision ? open.sheet : sheet;
  const menu = core.playMenu(table, "$party");
  return (
    <div class="draft stack" role="group" aria-label={words.draft}>
      <h4>{words.draft}</h4>
      <Sheet who="$party" view={{ ...view, pools: [] }} menu={menu} edit={editingOf(work, open, build)} />
      {refusal && (
        <p class="bad" role="alert">
          {refusal.message} {refusal.isStale && words.staleDraft}
        </p>
      )}
    </div>
  );
}

export function PartySheet(): JSX.Element | null {
  const work = useWork();
  const [{ core }, table] = [work, work.watchTable()];
  const party = table.party();
  if (!party) return null;

  const { revision, view } = party;
  const open = draftOf(work);
  const pools = view.pools.slice(0, 3).map(({ label, value, max }) => `${label} ${value}/${max}`);
  return (
    <div class="party">
      <Card title={view.name} startsFolded={!open} note={<small>{pools.join(" · ") || words.partySheet}</small>}>
        {(!open || refusalOf(work).value?.isStale) && (
          <Sheet who="$party" view={view} menu={core.playMenu(table, "$party")} />
        )}
        {open && <DraftForm open={open} party={party} />}
        <div class="row">
          <small>{words.revision(revision)}</small>
          {!open && <BuilderButton who="$party" />}
          <button
            class={open ? "control primary end" : "control end"}
            onClick={singleClick(() => (open ? save(work, open) : startDraft(work, party)))}
          >
            {open ? words.saveDraft : words.editParty}
          </button>
          {open && (
            <button class="control" onClick={(event) => discard(work, event)}>
              {words.discard}
            </button>
          )}
        </div>
      </Card>
    </div>
  );
}
