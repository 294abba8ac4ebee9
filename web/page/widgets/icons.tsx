import type { JSX } from "preact";

const drawings = {
  die: "M8 1.2 14 4.6v6.8L8 14.8 2 11.4V4.6ZM8 4.4l3.4 6H4.6ZM8 1.2v3.2M14 11.4l-2.6-1M2 11.4l2.6-1",
  undo: "M5.5 2.5 2 6l3.5 3.5M2 6h8a3.75 3.75 0 0 1 0 7.5H6",
  redo: "M10.5 2.5 14 6l-3.5 3.5M14 6H6a3.75 3.75 0 0 0 0 7.5h4",
  source: "M6 2.5C3 2.5 5.5 8 2 8c3.5 0 1 5.5 4 5.5M10 2.5c3 0 .5 5.5 4 5.5-3.5 0-1 5.5-4 5.5",
  rest: "M13.5 10A6 6 0 1 1 6 2.5 5.5 5.5 0 0 0 13.5 10Z",
  tick: "m3 8.5 3.5 3.5L13 4.5",
  open: "m6 3.5 4.5 4.5L6 12.5",
};

/** Lightest first. The shape tells the kind of a wound, so that colour is not needed. */
const marks = [
  "M3.5 12.5l9-9",
  "M3.5 12.5l9-9M3.5 3.5l9 9",
  "M3.5 12.5l9-9M3.5 3.5l9 9M8 2v12M2 8h12",
  "M8 2l6 6-6 6-6-6Z",
  "M8 2l6 6-6 6-6-6ZM8 2v12M2 8h12",
  "M3 3h10v10H3ZM3 3l10 10M3 13 13 3",
];

function Drawing({ path }: { path?: string }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={path} />
    </svg>
  );
}

export function Icon({ name }: { name: keyof typeof drawings }): JSX.Element {
  return <Drawing path={drawings[name]} />;
}

export function WoundMark({ rank }: { rank: number }): JSX.Element {
  return <Drawing path={marks[rank]} />;
}
