import type { JSX } from "preact";
import type { Clock } from "../../api/index.js";

/** On a circle of radius 1, clockwise from the top. */
function segmentPath(index: number, size: number): string {
  const point = (at: number): string =>
    `${Math.sin((2 * Math.PI * at) / size)} ${-Math.cos((2 * Math.PI * at) / size)}`;
  return `M 0 0 L ${point(index)} A 1 1 0 0 1 ${point(index + 1)} Z`;
}

function Wheel({ clock: { name, size, filled } }: { clock: Clock }): JSX.Element {
  return (
    <li class={filled === size ? "clock done" : "clock"}>
      <svg viewBox="-1.05 -1.05 2.1 2.1" role="img" aria-label={`${name} ${filled}/${size}`}>
        {Array.from({ length: size }, (_, index) => (
          <path d={segmentPath(index, size)} class={index < filled ? "filled" : undefined} />
        ))}
      </svg>
      <div>
        <p>{name}</p>
        <b>
          {filled}/{size}
          {filled === size && " done"}
        </b>
      </div>
    </li>
  );
}

export function Clocks({ clocks }: { clocks: Clock[] }): JSX.Element | null {
  if (clocks.length === 0) return null;
  return (
    <ul class="row clocks" aria-label="Clocks">
      {clocks.map((clock) => (
        <Wheel key={clock.name} clock={clock} />
      ))}
    </ul>
  );
}
