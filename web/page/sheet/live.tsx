// What changes in play: pools, tracks, wounds, states, conditions and notes.
import type { JSX } from "preact";
import type { PoolView, SheetView, TrackView, WoundTrackView } from "../../api/index.js";

const mostPips = 12;

interface GaugeProps {
  label: string;
  text: string;
  value: number;
  min: number;
  max: number;
  tone: "pool" | "track";
}

function Gauge({ label, text, value, min, max, tone }: GaugeProps): JSX.Element {
  const span = max - min;
  const style = { "--filled": span > 0 ? (value - min) / span : 0, "--pips": span > 0 && span <= mostPips ? span : 1 };
  return (
    <div class={`gauge ${tone}`}>
      <span>{label}</span>
      <div
        class="bar"
        style={style}
        role="meter"
        aria-label={label}
        aria-valuemin={min}
        aria-valuemax={max}
        aria-valuenow={value}
        aria-valuetext={text}
      />
      <b>{text}</b>
    </div>
  );
}

function Pool({ pool }: { pool: PoolView }): JSX.Element {
  return <Gauge tone="pool" label={pool.label} text={pool.text} value={pool.value} min={0} max={pool.max} />;
}

function Track({ track }: { track: TrackView }): JSX.Element {
  const { label, value, min, max } = track;
  const text = min === 0 ? `${value}/${max}` : `${value} (${min} to ${max})`;
  return <Gauge tone="track" label={label} text={text} value={value} min={min} max={max} />;
}

/** Lightest first. The shape tells the kind, so that colour is not needed. */
const markShapes = ["╱", "✕", "✱", "◆", "●", "■"];

function Wounds({ track }: { track: WoundTrackView }): JSX.Element {
  return (
    <div class="wounds" role="group" aria-label={track.label}>
      <div class="row">
        <span>{track.label}</span>
        <span class="quiet legend">
          {track.kinds.map(({ label }, rank) => `${markShapes[rank]} ${label}`).join("  ")}
        </span>
        <b class="end">
          {track.marked}/{track.boxes.length}
          {track.overflow > 0 && <span class="bad"> +{track.overflow} over</span>}
          {track.penalty !== 0 && <span class="bad"> · {track.penalty}</span>}
        </b>
      </div>
      <ol>
        {track.boxes.map(({ label, penalty, mark }) => (
          <li class={penalty === null ? undefined : "level"}>
            <span class={mark ? "box marked" : "box"} role="img" aria-label={`${label}: ${mark?.label ?? "clear"}`}>
              {mark && markShapes[mark.rank]}
            </span>
            <small title={label}>{label}</small>
            {penalty !== null && <small>{penalty}</small>}
          </li>
        ))}
      </ol>
    </div>
  );
}

function Options({ label, options }: { label: string; options: { label: string; on: boolean }[] }): JSX.Element {
  return (
    <div class="row" role="group" aria-label={label}>
      <span>{label}</span>
      {options.map((option) => (
        <span class="chip option" aria-current={option.on}>
          {option.label}
        </span>
      ))}
    </div>
  );
}

/** A longer list of conditions shows only those that are on. */
const mostIdleConditions = 12;

export function LiveValues({ sheet }: { sheet: SheetView }): JSX.Element {
  const showsIdle = sheet.conditions.length <= mostIdleConditions;
  const conditions = sheet.conditions.filter(({ on, pickable }) => on || (pickable && showsIdle));
  return (
    <>
      <div class="gauges">
        {sheet.pools.map((pool) => (
          <Pool key={pool.key} pool={pool} />
        ))}
        {sheet.tracks.map((track) => (
          <Track key={`track ${track.id}`} track={track} />
        ))}
      </div>
      {sheet.woundTracks.map((track) => (
        <Wounds track={track} />
      ))}
      {sheet.states.map(({ label, value, values }) => (
        <Options label={label} options={values.map((choice) => ({ ...choice, on: choice.value === value }))} />
      ))}
      {conditions.length > 0 && <Options label="Conditions" options={conditions} />}
      {sheet.notes.map(({ label, text }) => (
        <p>
          {label}: {text ? <i>{text}</i> : <span class="quiet">none</span>}
        </p>
      ))}
    </>
  );
}
