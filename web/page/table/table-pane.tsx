import type { JSX } from "preact";
import { openSubject } from "../builder/session.js";
import { Wizard } from "../builder/wizard.js";
import { CharacterOdds } from "../odds/character-odds.js";
import { download, OpenButton } from "../widgets/files.js";
import { type Tab, Tabs } from "../widgets/tabs.js";
import { resetTable, restoreTable } from "../workspace/replace.js";
import { editorRequest, lastValid, report, rulesetName, shownCharacter, table } from "../workspace/state.js";
import { CharacterPanel } from "./character-panel.js";
import { CharacterPicker } from "./character-picker.js";
import { Dock } from "./dock.js";
import { HistoryPanel } from "./history-panel.js";
import { Layers } from "./layers.js";
import { PromptPanel } from "./prompt-panel.js";
import { words } from "./wording.js";
import "./table.css";

function SheetPanel(): JSX.Element {
  const who = openSubject();
  return who === null ? <CharacterPanel /> : <Wizard who={who} />;
}

function OddsPanel(): JSX.Element {
  const who = shownCharacter();
  return (
    <>
      <CharacterPicker />
      {who >= 0 && <CharacterOdds key={who} who={who} />}
    </>
  );
}

const tabs = (): [Tab, ...Tab[]] => [
  { name: words.tabs.sheet, Panel: SheetPanel },
  { name: words.tabs.odds, Panel: OddsPanel },
  { name: words.tabs.prompt, Panel: PromptPanel },
  { name: words.tabs.history, Panel: HistoryPanel },
];

function saveTable(): void {
  if (table.value) download(`${lastValid.value?.report.id}.table.json`, table.value.save());
}

function Staleness(): JSX.Element | null {
  if (report.value?.valid !== false) return null;
  return (
    <div class="table-strip stale">
      <p>{words.stale(rulesetName.value)}</p>
      <button class="control" title={words.revertHelp} onClick={() => (editorRequest.value = { kind: "revert" })}>
        {words.revert}
      </button>
    </div>
  );
}

export function TablePane(): JSX.Element {
  return (
    <section class="pane table-pane" aria-label={words.table}>
      <div class="pane-bar">
        <h2>{words.table}</h2>
        <button class="control" title={words.saveHelp} onClick={saveTable}>
          {words.save}
        </button>
        <OpenButton title={words.restoreHelp} accept=".json" onOpen={([file]) => restoreTable(file)}>
          {words.restore}
        </OpenButton>
        <button class="control" title={words.resetHelp} onClick={resetTable}>
          {words.reset}
        </button>
      </div>
      {table.value && (
        <>
          <Staleness />
          <Layers />
          <Tabs label={words.table} tabs={tabs()} />
          <Dock />
        </>
      )}
    </section>
  );
}
