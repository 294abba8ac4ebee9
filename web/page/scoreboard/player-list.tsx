import type { JSX } from "preact";
import type { ScoreboardDisplay } from "../../api/index.js";
import { StyledText } from "./styled-text.js";
import { words } from "./wording.js";

type Row = ScoreboardDisplay["list"][number];

const leftHalf = "M6 2.6C5.3 1.4 4.4 1 3.4 1 1.8 1 .7 2.3 .7 3.9 .7 6.6 3.6 8.7 6 10.7";
const wholeHeart = `${leftHalf}C8.4 8.7 11.3 6.6 11.3 3.9 11.3 2.3 10.2 1 8.6 1 7.6 1 6.7 1.4 6 2.6Z`;

function Heart({ filled }: { filled?: string }): JSX.Element {
  return (
    <svg viewBox="0 0 12 12">
      <path class="outline" d={wholeHeart} />
      {filled && <path class="filled" d={filled} />}
    </svg>
  );
}

function Hearts({ full, half, empty, value }: NonNullable<Row["hearts"]> & Pick<Row, "value">): JSX.Element {
  const repeat = (length: number, filled?: string): JSX.Element[] =>
    Array.from({ length }, () => <Heart filled={filled} />);
  return (
    <span class="board-hearts" role="img" aria-label={words.halfHearts(value)}>
      {repeat(full, wholeHeart)}
      {repeat(half, leftHalf)}
      {repeat(empty)}
    </span>
  );
}

export function PlayerList({ rows }: { rows: Row[] }): JSX.Element {
  return (
    <section class="board-panel board-list" aria-label={words.playerList}>
      <ol>
        {rows.map(({ holder, name, value, hearts }) => (
          <li key={holder}>
            <StyledText runs={name} /> {hearts ? <Hearts {...hearts} value={value} /> : <b>{value}</b>}
          </li>
        ))}
      </ol>
    </section>
  );
}
