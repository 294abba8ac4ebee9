import type { JSX } from "preact";
import { useWork } from "../workspace/context.js";
import { changeTable } from "../workspace/undo.js";
import type { Work } from "../workspace/work.js";
import { words } from "./wording.js";

function switchLayer(work: Work, id: string, label: string, on: boolean): void {
  changeTable(work, "layers", (table) => {
    const before = table.layers();
    table.setRuleset(table.ruleset(), { layers: on ? [...before, id] : before.filter((other) => other !== id) });
    if (!on || table.layers().length > before.length) return;
    table.setRuleset(table.ruleset(), { layers: before });
    throw new Error(words.layerRefused(label));
  });
}

export function Layers(): JSX.Element | null {
  const work = useWork();
  const offered = work.lastValid.value.report.layers;
  if (offered.length === 0) return null;
  const inForce = work.watchTable().layers();
  return (
    <div class="table-strip row" role="group" aria-label={words.layers}>
      <span class="quiet">{words.layers}</span>
      {offered.map(({ id, label, summary }) => (
        <button
          class="control"
          title={summary}
          aria-pressed={inForce.includes(id)}
          onClick={() => switchLayer(work, id, label, !inForce.includes(id))}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
