// The pictures. Each tells its chances by size and pattern, and has them as text too.
import type { JSX } from "preact";
import { chanceOfPassing } from "../../api/chances.js";
import type { CheckResult, Forecast } from "../../api/index.js";
import { resultNames } from "../receipts/roll-wording.js";
import { percent } from "./forecasts.js";
import { words } from "./wording.js";

export const results: CheckResult[] = ["critical_success", "success", "failure", "critical_failure"];

/** Beside its percentage, so it needs no words of its own. */
export function Pie({ chance = 0 }: { chance?: number }): JSX.Element {
  return <span class="pie" style={{ "--chance": chance }} />;
}

export function ResultBar({ odds }: { odds: Forecast["odds"] }): JSX.Element {
  const possible = results.filter((result) => odds[result]);
  const told = possible.map((result) => `${resultNames[result]} ${percent(odds[result])}`);
  return (
    <span class="result-bar" role="img" aria-label={told.join(", ") || words.notRolled} title={told.join("\n")}>
      {possible.map((result) => (
        <span class={`swatch ${result}`} style={{ flexGrow: odds[result] }} />
      ))}
    </span>
  );
}

export function Chances({ rows }: { rows: { label: string; chance: number; result?: CheckResult }[] }): JSX.Element {
  return (
    <dl class="chances">
      {rows.map(({ label, chance, result }) => (
        <div>
          <dt>
            {result && <span class={`swatch ${result}`} />}
            {label}
          </dt>
          <dd>{percent(chance, 2)}</dd>
        </div>
      ))}
    </dl>
  );
}

export interface Column {
  label: string;
  forecast?: Forecast;
}

/** One column for each count of marks, from none up. */
export function WoundChart({ title, columns, now }: { title: string; columns: Column[]; now: number }): JSX.Element {
  return (
    <ol class="wound-chart" aria-label={title}>
      {columns.map(({ label, forecast }, marks) => (
        <li aria-current={marks === now} title={label}>
          <span class="column" style={{ "--chance": chanceOfPassing(forecast) ?? 0 }}>
            <b>{percent(chanceOfPassing(forecast))}</b>
          </span>
          <small>
            <span class="marks">{marks}</span> {label}
          </small>
        </li>
      ))}
    </ol>
  );
}
