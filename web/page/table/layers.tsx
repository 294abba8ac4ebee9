import type { JSX } from "preact";
import { changeTable, lastValid, watchTable } from "../workspace/state.js";
import { words } from "./wording.js";

function switchLayer(id: string, label: string, on: boolean): void {
  changeTable((table) => {
    const before = table.layers();
    table.setRuleset(table.ruleset(), { layers: on ? [...before, id] : before.filter((other) => other !== id) });
    if (!on || table.layers().length > before.length) return;
    table.setRuleset(table.ruleset(), { layers: before });
    throw new Error(words.layerRefused(label));
  });
}

export function Layers(): JSX.Element | null {
  const offered = lastValid.value?.report.layers ?? [];
  if (offered.length === 0) return null;
  const inForce = watchTable().layers();
  return (
    <div class="table-strip row" role="group" aria-label={words.layers}>
      <span class="quiet">{words.layers}</span>
      {offered.map(({ id, label, summary }) => (
        <button
          class="control"
          title={summary}
          aria-pressed={inForce.includes(id)}
          onClick={() => switchLayer(id, label, !inForce.includes(id))}
        >
          {label}
        </button>
      ))}
    </div>
  );
}
