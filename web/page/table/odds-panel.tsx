import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { CheckMenu, CheckRequest, CheckResult, Forecast, Table } from "../../api/index.js";
import { NumberParts, resultNames } from "../console/roll-card.js";
import { tableVersion, watchTable } from "../state.js";
import { CharacterPicker, shownCharacter } from "./character-picker.js";

const results = Object.keys(resultNames) as CheckResult[];

/** Only what is certain shows as 0% or 100%. */
function percent(chance: number, digits: number): string {
  const step = 10 ** -digits;
  const shown = chance * 100;
  if (chance > 0 && shown < step) return `<${step}%`;
  if (chance < 1 - 1e-12 && shown > 100 - step) return `>${100 - step}%`;
  return `${shown.toFixed(digits)}%`;
}

function OddsBar({ odds }: { odds: Forecast["odds"] }): JSX.Element {
  return (
    <span class="odds-bar">
      {results.map((result) => (
        <span class={result} style={{ width: `${(odds[result] ?? 0) * 100}%` }} />
      ))}
    </span>
  );
}

function Chances({ rows }: { rows: { label: string; chance: number; tone?: string }[] }): JSX.Element {
  return (
    <dl class="values chances">
      {rows.map(({ label, chance, tone }) => (
        <div class={tone}>
          <dt>{label}</dt>
          <dd>{percent(chance, 2)}</dd>
        </div>
      ))}
    </dl>
  );
}

function Breakdown({ title, forecast: { odds, cause, rollers } }: { title: string; forecast: Forecast }): JSX.Element {
  const [roller] = rollers;
  return (
    <div class="breakdown stack" role="group" aria-label="Odds of the chosen check">
      <h3>{title}</h3>
      {cause && <p class="caution">{cause.message}</p>}
      {roller && (
        <>
          <NumberParts setup={roller} />
          <Chances rows={results.map((tone) => ({ label: resultNames[tone], chance: odds[tone] ?? 0, tone }))} />
          {roller.bands.length > 0 && <Chances rows={roller.bands} />}
          {roller.kind === "symbol-pool" && (
            <Chances
              rows={[
                { label: "Critical success mark", chance: roller.marked.success },
                { label: "Critical failure mark", chance: roller.marked.failure },
              ]}
            />
          )}
        </>
      )}
    </div>
  );
}

const millisecondsPerSlice = 12;

/** A grid of large pools is worked out a slice at a time, so that typing goes on meanwhile. */
function useOdds(table: Table, who: number, requests: CheckRequest[]): Forecast["odds"][] {
  const [known, setKnown] = useState<Forecast["odds"][]>([]);
  useEffect(() => {
    const found: Forecast["odds"][] = [];
    const work = (): void => {
      const deadline = performance.now() + millisecondsPerSlice;
      for (const request of requests.slice(found.length)) {
        found.push(table.odds(who, request));
        if (performance.now() > deadline) break;
      }
      // Figures from before the change stay until their turn comes, so the grid does not flicker.
      setKnown((before) => [...found, ...before.slice(found.length, requests.length)]);
      if (found.length < requests.length) timer = setTimeout(work);
    };
    let timer = setTimeout(work);
    return () => clearTimeout(timer);
  }, [table, tableVersion.value, who]);
  return known;
}

interface GridProps {
  table: Table;
  who: number;
  menu: CheckMenu;
  chosen: number;
  onChoose: (cell: number) => void;
}

function Grid({ table, who, menu: { subjects, ladder }, chosen, onChoose }: GridProps): JSX.Element {
  const requests = subjects.flatMap((subject) => ladder.map((step) => ({ ...subject.request, ...step.request })));
  const known = useOdds(table, who, requests);

  function cellButton(cell: number, name: string): JSX.Element {
    const odds = known[cell];
    const text = odds?.success === undefined ? "–" : percent(odds.success + (odds.critical_success ?? 0), 0);
    return (
      <button aria-label={`${name}: ${text}`} aria-pressed={cell === chosen} onClick={() => onChoose(cell)}>
        {odds ? text : "…"}
        <OddsBar odds={odds ?? {}} />
      </button>
    );
  }

  return (
    <table class="grid odds-grid" aria-label="Chance of success">
      <thead>
        <tr>
          <td />
          {ladder.map(({ label, dc }) => (
            <th>
              {label} {dc}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {subjects.map(({ label }, row) => (
          <tr>
            <th scope="row">{label}</th>
            {ladder.map((step, column) => (
              <td>{cellButton(row * ladder.length + column, `${label}, ${step.label}`)}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function OddsPanel(): JSX.Element {
  const chosen = useSignal(0);
  const table = watchTable();
  const who = shownCharacter();
  const menu = table.checkMenu(who);
  const subject = menu.subjects[Math.floor(chosen.value / menu.ladder.length)];
  const step = menu.ladder[chosen.value % menu.ladder.length];

  return (
    <>
      <CharacterPicker />
      {menu.subjects.length === 0 && <p class="quiet">This ruleset has no ability, skill or save to roll.</p>}
      {subject && step && (
        <Breakdown
          title={`${subject.label}, ${step.label}`}
          forecast={table.forecast(who, { ...subject.request, ...step.request })}
        />
      )}
      <div class="scrolls">
        <Grid table={table} who={who} menu={menu} chosen={chosen.value} onChoose={(cell) => (chosen.value = cell)} />
      </div>
      <small>Exact chances of success, for the sheet as it stands now.</small>
    </>
  );
}
