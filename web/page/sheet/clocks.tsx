import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Clock } from "../../api/index.js";
import { Card } from "../widgets/card.js";
import { ClockWheel } from "../widgets/clock-wheel.js";
import { useWork } from "../workspace/context.js";
import { playCommand } from "../workspace/play.js";
import type { Work } from "../workspace/work.js";
import { ChoiceInput } from "./value-input.js";
import { words } from "./wording.js";

function command(work: Work, name: string, action: "size" | "tick" | "clear", number?: number): boolean {
  const { core } = work;
  return playCommand(work, (table) => core.actOnClock(table, name, action, number));
}

function OpenClock({ clock, onCleared }: { clock: Clock; onCleared: () => void }): JSX.Element {
  const work = useWork();
  const { name, size, filled } = clock;
  const step = (label: string, sign: string, onClick: () => void): JSX.Element => (
    <button class="step" aria-label={label} title={label} onClick={onClick}>
      {sign}
    </button>
  );
  return (
    <li class={filled === size ? "clock done" : "clock"}>
      <ClockWheel clock={clock} onSegment={(at) => command(work, name, "tick", (at < filled ? at : at + 1) - filled)} />
      <span class="name">
        {name}
        <b>{filled === size ? `${filled}/${size} · ${words.clockDone}` : `${filled}/${size}`}</b>
      </span>
      <span class="steps">
        {step(words.untick(name), "−", () => command(work, name, "tick", -1))}
        {step(words.tick(name), "+", () => command(work, name, "tick", 1))}
        {step(words.clearClock(name), "×", () => command(work, name, "clear") && onCleared())}
      </span>
    </li>
  );
}

export function Clocks({ clocks, sizes }: { clocks: Clock[]; sizes: number[] }): JSX.Element | null {
  const work = useWork();
  const input = useRef<HTMLInputElement>(null);
  const [name, setName] = useState("");
  const [chosenSize, chooseSize] = useState(0);
  const hasHadOne = useRef(false);
  hasHadOne.current ||= clocks.length > 0;
  const size = sizes.includes(chosenSize) ? chosenSize : sizes[0];
  if (size === undefined) return null;

  function start(event: Event): void {
    event.preventDefault();
    if (command(work, name, "size", size)) setName("");
  }

  return (
    <Card title={words.clocks} startsFolded={!hasHadOne.current}>
      {clocks.length > 0 && (
        <ul class="clocks" aria-label={words.clocks}>
          {clocks.map((clock) => (
            <OpenClock key={clock.name} clock={clock} onCleared={() => input.current?.focus()} />
          ))}
        </ul>
      )}
      <form class="new-clock" onSubmit={start}>
        <input
          ref={input}
          class="control"
          required
          aria-label={words.newClock}
          placeholder={words.newClock}
          value={name}
          onInput={(event) => setName(event.currentTarget.value)}
        />
        <ChoiceInput
          label={words.segments}
          value={String(size)}
          choices={sizes.map((each) => ({ value: String(each), label: String(each) }))}
          onChange={(chosen) => chooseSize(Number(chosen))}
        />
        <button class="control">{words.startClock}</button>
      </form>
    </Card>
  );
}
