// One skill in depth: every step of the ladder, the chosen one's results, and that check as wounds fill.
import type { JSX } from "preact";
import { chanceOfPassing } from "../../api/chances.js";
import type { Wounds } from "../../api/core.js";
import type { CheckMenu, CheckRequest, Forecast, WoundTrackView } from "../../api/index.js";
import { NumberParts } from "../receipts/roll-card.js";
import { resultNames, signText } from "../receipts/roll-wording.js";
import { Chances, ResultBar, results, WoundChart } from "./charts.js";
import { percent, useForecasts } from "./forecasts.js";
import { words } from "./wording.js";

export interface Setting {
  who: number;
  ladder: CheckMenu["ladder"];
  track?: WoundTrackView;
  /** The wounds to assume, in place of the character's own. */
  wounds?: Wounds;
}

function Results({ forecast: { odds, cause, rollers } }: { forecast: Forecast }): JSX.Element {
  const [roller] = rollers;
  if (!roller) return <p class="caution">{cause?.message}</p>;
  const marks = [
    { label: words.successMark, chance: roller.marked.success },
    { label: words.failureMark, chance: roller.marked.failure },
  ];
  const signs = roller.signs.flatMap((sign) => {
    const row = { label: signText(sign), chance: sign.chance };
    const leads = sign.kind === "first-leads" || sign.kind === "second-leads";
    return leads ? [row, { label: words.andSucceeds(row.label), chance: sign.withSuccess }] : [row];
  });
  const { ifPushed } = roller;
  return (
    <>
      <NumberParts setup={roller} />
      <Chances rows={results.map((result) => ({ label: resultNames[result], chance: odds[result] ?? 0, result }))} />
      {roller.bands.length > 0 && <Chances rows={roller.bands} />}
      {roller.kind === "symbol-pool" && <Chances rows={marks} />}
      {signs.length > 0 && <Chances rows={signs} />}
      {ifPushed && <Chances rows={[{ label: words.ifPushed, chance: ifPushed.critical_success + ifPushed.success }]} />}
    </>
  );
}

function AsWoundsFill({
  setting,
  track,
  check,
}: {
  setting: Setting;
  track: WoundTrackView;
  check: CheckRequest;
}): JSX.Element {
  const asks = Array.from({ length: track.boxes.length + 1 }, (_, marks) => ({
    check,
    wounds: { track: track.id, marks },
  }));
  const forecastOf = useForecasts(setting.who, asks);
  const columns = asks.map((ask, marks) => {
    const box = track.boxes[marks - 1];
    return { label: box && box.penalty !== null ? box.label : "", forecast: forecastOf(ask) };
  });
  const isFlat = new Set(columns.map(({ forecast }) => forecast && chanceOfPassing(forecast))).size === 1;
  const title = words.asWoundsFill(track.label);
  return (
    <div class="stack">
      <h3>{title}</h3>
      <WoundChart title={title} columns={columns} now={setting.wounds?.marks ?? track.marked} />
      {isFlat && columns[0]?.forecast && <small>{words.woundsChangeNothing}</small>}
    </div>
  );
}

interface BreakdownProps {
  setting: Setting;
  subject: CheckMenu["subjects"][number];
  step: number;
}

export function Breakdown({ setting, subject, step }: BreakdownProps): JSX.Element {
  const { who, ladder, track, wounds } = setting;
  const asks = ladder.map(({ request }) => ({ check: { ...subject.request, ...request }, wounds }));
  const forecasts = asks.map(useForecasts(who, asks));
  const [chosen, check] = [forecasts[step], asks[step]?.check];
  return (
    <div class="breakdown" role="group" aria-label={words.chosenOdds}>
      <div class="stack">
        <h3>{words.upTheLadder(subject.label)}</h3>
        <ol class="ladder">
          {ladder.map(({ label }, at) => (
            <li aria-current={at === step}>
              <span>{label}</span>
              <ResultBar odds={forecasts[at]?.odds ?? {}} />
              <b>{percent(chanceOfPassing(forecasts[at]))}</b>
            </li>
          ))}
        </ol>
      </div>
      <div class="stack">
        <h3>
          {subject.label}, {ladder[step]?.label}
        </h3>
        {chosen && <Results forecast={chosen} />}
      </div>
      {track && check && <AsWoundsFill setting={setting} track={track} check={check} />}
    </div>
  );
}
