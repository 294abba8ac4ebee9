// Pools and plain tracks: a bar, a step down, a step up, and a form for larger amounts.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import type { Figure, PoolView, TrackView } from "../../api/index.js";
import { FigureButton } from "./figure.js";
import { useSheet } from "./scope.js";
import { numberIn, NumberInput } from "./value-input.js";
import { words } from "./wording.js";

const mostPips = 12;
const largestAmount = 1_000_000;

interface Move {
  name: string;
  make: (amount: number) => void;
}

interface GaugeProps {
  tone: "pool" | "health" | "track";
  label: string;
  /** In place of the label, where the row above already has it. */
  caption?: string;
  figure: Figure;
  text: string;
  unit?: string;
  value: number;
  min: number;
  max: number;
  down: Move;
  up: Move;
  others?: Move[];
  children?: ComponentChildren;
}

function Amounts({ label, moves }: { label: string; moves: Move[] }): JSX.Element {
  const [amount, setAmount] = useState(1);

  function move({ make }: Move, button: HTMLElement): void {
    // The box may hold a refused text, and then the last good amount must not be used in its place.
    const typed = numberIn(button.parentElement!.querySelector("input")!);
    if (typed !== null) make(typed);
  }

  return (
    <div class="row amounts">
      <NumberInput label={words.amountFor(label)} value={amount} min={0} max={largestAmount} onChange={setAmount} />
      {moves.map((each) => (
        <button class="control" onClick={({ currentTarget }) => move(each, currentTarget)}>
          {each.name}
        </button>
      ))}
    </div>
  );
}

function Gauge(props: GaugeProps): JSX.Element {
  const { tone, label, caption = label, figure, text, unit, value, min, max, down, up, others = [], children } = props;
  const [showsAmounts, setShowsAmounts] = useState(false);
  const span = max - min;
  const style = { "--filled": span > 0 ? (value - min) / span : 0, "--pips": span > 0 && span <= mostPips ? span : 1 };
  const step = ({ name, make }: Move, sign: string): JSX.Element => (
    <button class="step" aria-label={words.byOne(name, label)} title={words.byOne(name, label)} onClick={() => make(1)}>
      {sign}
    </button>
  );
  return (
    <div class={`gauge ${tone}`}>
      <span class="name">{caption}</span>
      <span class="reading">
        {children}
        <FigureButton of={figure} label={label} text={text} unit={unit} />
      </span>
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
      <span class="steps">
        {step(down, "−")}
        {step(up, "+")}
        <button
          class="step"
          aria-label={words.otherAmounts(label)}
          title={words.otherAmounts(label)}
          aria-expanded={showsAmounts}
          onClick={() => setShowsAmounts(!showsAmounts)}
        >
          ⋯
        </button>
      </span>
      {showsAmounts && <Amounts label={label} moves={[down, up, ...others]} />}
    </div>
  );
}

/** A row's pool is explained by the cell that gives its maximum. */
export function PoolGauge({ pool, cell, caption }: { pool: PoolView; cell?: Figure; caption?: string }): JSX.Element {
  const { who, menu, act } = useSheet();
  const { key, label, value, max, temp, allowsTemp, unit } = pool;
  const move = (kind: "spend" | "restore" | "damage" | "temp"): Move => ({
    name: words[kind],
    make: (amount) => act({ kind, id: key, amount }),
  });
  const isHealth = who !== "$party" && key === menu.healthPool;
  const others = who === "$party" ? [] : [move(isHealth ? "spend" : "damage"), ...(allowsTemp ? [move("temp")] : [])];
  return (
    <Gauge
      {...{ label, caption, value, max, others, unit }}
      tone={isHealth ? "health" : "pool"}
      figure={cell ?? { livePool: key }}
      text={`${value}/${max}`}
      min={0}
      down={move(isHealth ? "damage" : "spend")}
      up={move("restore")}
    >
      {temp > 0 && <small class="temporary">{words.temporary(temp)}</small>}
    </Gauge>
  );
}

export function TrackGauge({ track: { id, label, value, min, max } }: { track: TrackView }): JSX.Element {
  const { act } = useSheet();
  const move = (name: string, sign: number): Move => ({
    name,
    make: (amount) => act({ kind: "track", id, by: sign * amount }),
  });
  return (
    <Gauge
      {...{ label, value, min, max }}
      tone="track"
      figure={{ liveTrack: id }}
      text={min === 0 ? `${value}/${max}` : words.within(value, min, max)}
      down={move(words.lower, -1)}
      up={move(words.raise, 1)}
    />
  );
}
