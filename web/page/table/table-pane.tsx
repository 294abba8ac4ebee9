import type { JSX } from "preact";
import { Clocks } from "../sheet/clocks.js";
import { lastValid, report, rulesetName, table, watchTable } from "../state.js";
import { download, OpenButton } from "../widgets/files.js";
import { Tabs } from "../widgets/tabs.js";
import { CharacterPanel } from "./character-panel.js";
import { HistoryPanel } from "./history-panel.js";
import { Layers } from "./layers.js";
import { OddsPanel } from "./odds-panel.js";
import { PartyPanel } from "./party-panel.js";
import { PromptPanel } from "./prompt-panel.js";
import { resetTable, restoreTable } from "./replace.js";
import "./table.css";

const tabs = [
  { name: "Sheet", Panel: CharacterPanel },
  { name: "Party", Panel: PartyPanel },
  { name: "Odds", Panel: OddsPanel },
  { name: "Prompt", Panel: PromptPanel },
  { name: "History", Panel: HistoryPanel },
] as const;

function saveTable(): void {
  if (table.value) download(`${lastValid.value?.report.id}.table.json`, table.value.save());
}

function OpenClocks(): JSX.Element {
  return <Clocks clocks={watchTable().clocks()} />;
}

function Staleness(): JSX.Element | null {
  if (report.value?.valid !== false) return null;
  return <p class="table-strip caution">The text has errors. This is the last valid {rulesetName}.</p>;
}

export function TablePane(): JSX.Element {
  return (
    <section class="pane table-pane" aria-label="Table">
      <div class="pane-bar">
        <h2>Table</h2>
        <button class="control" title="Download the whole table: ruleset, characters and history" onClick={saveTable}>
          Save
        </button>
        <OpenButton title="Open a saved table" accept=".json" onOpen={([file]) => restoreTable(file)}>
          Restore
        </OpenButton>
        <button class="control" title="Start this ruleset's table afresh" onClick={resetTable}>
          Reset
        </button>
      </div>
      {table.value && (
        <>
          <Staleness />
          <Layers />
          <OpenClocks />
          <Tabs label="Table" tabs={tabs} />
        </>
      )}
    </section>
  );
}
