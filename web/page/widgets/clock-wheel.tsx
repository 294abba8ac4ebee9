import type { JSX } from "preact";
import type { Clock } from "../../api/index.js";
import "./clock-wheel.css";

/** On a circle of radius 1, clockwise from the top. */
function segmentPath(index: number, size: number): string {
  const point = (at: number): string =>
    `${Math.sin((2 * Math.PI * at) / size)} ${-Math.cos((2 * Math.PI * at) / size)}`;
  return `M 0 0 L ${point(index)} A 1 1 0 0 1 ${point(index + 1)} Z`;
}

interface WheelProps {
  clock: Clock;
  /** For the mouse. The keyboard needs buttons beside the wheel. */
  onSegment?: (index: number) => void;
}

export function ClockWheel({ clock: { name, size, filled }, onSegment }: WheelProps): JSX.Element {
  return (
    <svg class="clock-wheel" viewBox="-1.08 -1.08 2.16 2.16" role="img" aria-label={`${name} ${filled}/${size}`}>
      {Array.from({ length: size }, (_, index) => (
        <path
          d={segmentPath(index, size)}
          class={index < filled ? "filled" : undefined}
          onClick={onSegment && (() => onSegment(index))}
        />
      ))}
    </svg>
  );
}
