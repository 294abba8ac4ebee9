import type { JSX } from "preact";
import type { Hud, HudPlayer } from "../../api/core.js";
import type { LiveView } from "../../api/index.js";
import { ClockWheel } from "../widgets/clock-wheel.js";
import { Lives } from "./lives.js";
import { metersOf } from "./meters.js";
import { words } from "./wording.js";
import "./hud.css";

// More than this may need scrolling, which the keyboard must be able to do.
const mostChipsThatFit = 4;

function Counter({ name, value }: { name: "points" | "highscore"; value: number }): JSX.Element {
  return (
    <div class={`game-counter ${name}`}>
      <span class="game-caption">{words[name]}</span> <b key={value}>{value}</b>
    </div>
  );
}

function PlayerCard({ player, seat, points }: { player: HudPlayer; seat: number; points?: number }): JSX.Element {
  const meters = metersOf(player.sheet, player.health);
  return (
    <div class={`game-card seat-${seat}`}>
      {points !== undefined && (
        <p class="game-name">
          <b>{player.name}</b> <span>{words.tally(points)}</span>
        </p>
      )}
      <Lives lives={player.lives} health={player.health} />
      {meters.length > 0 && (
        <ul
          class="game-chips"
          aria-label={words.sheetOf(player.name)}
          tabIndex={meters.length > mostChipsThatFit ? 0 : undefined}
        >
          {meters}
        </ul>
      )}
    </div>
  );
}

/** Above the arena: what a sheet always has. `scores` are the last round's while `hud` shows the next. */
export function HudBar({ hud, scores }: { hud: Hud | undefined; scores: Hud | undefined }): JSX.Element {
  const players = hud?.players ?? [];
  const together = players.length > 1;
  const pointsOf = (place: number): number => scores?.players[place]?.points ?? 0;
  return (
    <div class={together ? "game-hud together" : "game-hud"}>
      {players.map((player, place) => (
        <PlayerCard player={player} seat={place + 1} {...(together && { points: pointsOf(place) })} />
      ))}
      <div class="game-counters">
        <Counter name="points" value={pointsOf(0)} />
        <Counter name="highscore" value={scores?.highscore ?? 0} />
      </div>
    </div>
  );
}

function conditionsOf({ conditions }: LiveView): JSX.Element[] {
  return conditions
    .filter(({ on }) => on)
    .map(({ id, label }) => (
      <li key={id} class="game-chip condition">
        <b>{label}</b>
      </li>
    ));
}

function Troubles({ player, seat }: { player: HudPlayer; seat: number }): JSX.Element {
  const percent = Math.round(player.pace * 100);
  return (
    <ul class={`game-chips seat-${seat}`}>
      {percent < 100 && player.lives > 0 && (
        <li class="game-chip slowed">
          <b key={percent}>▼ {words.slowed(percent)}</b>
        </li>
      )}
      {conditionsOf(player.sheet)}
    </ul>
  );
}

/** Meters that come and go in play. They are drawn over the sky, so that the arena never changes size. */
export function HudOverlay({ hud: { players, clocks, party } }: { hud: Hud }): JSX.Element {
  return (
    <div class="game-sky">
      {players.map((player, place) => (
        <Troubles player={player} seat={place + 1} />
      ))}
      <ul class="game-chips shared">
        {clocks.map((clock) => (
          <li key={clock.name} class="game-chip game-clock">
            <ClockWheel clock={clock} />
            <span aria-hidden="true">{clock.name}</span>
            <b key={clock.filled} aria-hidden="true">
              {clock.filled}/{clock.size}
            </b>
          </li>
        ))}
        {party && [...metersOf(party), ...conditionsOf(party)]}
      </ul>
    </div>
  );
}
