import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Lineup } from "./lineup.js";
import type { NextRound } from "./next-round.js";
import type { Phase, Play } from "./play.js";
import { words } from "./wording.js";
import "./curtain.css";

interface CurtainProps {
  phase: Exclude<Phase, "playing">;
  play: Play | undefined;
  next: NextRound;
  /** Absent until a round can begin. */
  onStart: (() => void) | undefined;
}

function StartButton({ onStart }: Pick<CurtainProps, "onStart">): JSX.Element {
  const button = useRef<HTMLButtonElement>(null);
  // After a round, Enter begins the next. The focus is never taken from outside the stage.
  useLayoutEffect(() => {
    if (button.current?.closest(":focus")) button.current.focus({ preventScroll: true });
  }, []);
  return (
    <button ref={button} type="button" class="game-start" disabled={!onStart} onClick={onStart}>
      START
    </button>
  );
}

/** Who won a duel, or how the points compare. */
function verdictOf(play: Play): string {
  const { duel, winners, players } = play.hud.value;
  if (duel)
    return winners.length === 0 ? words.draw : words.wins(winners.map((place) => players[place]!.name).join(", "));
  const tally = words.tally(players.reduce((sum, { points }) => sum + points, 0));
  return players[0].points > (play.round.value?.scoreToBeat ?? Infinity) ? `${tally}. ${words.record}` : tally;
}

function Heading({ phase, play }: Pick<CurtainProps, "phase" | "play">): JSX.Element {
  if (phase === "over" && play) {
    const { duel, winners } = play.hud.value;
    return (
      <div class={duel ? `game-heading duel seat-${(winners[0] ?? 0) + 1}` : "game-heading"} role="alert">
        <p class="game-banner">{words.gameOver}</p>
        <p class="game-verdict">{verdictOf(play)}</p>
      </div>
    );
  }
  return (
    <div class="game-heading" role={phase === "paused" ? "status" : undefined}>
      <p class="game-banner">{phase === "paused" ? words.paused : words.title}</p>
    </div>
  );
}

function hintFor(phase: CurtainProps["phase"], { mode, plan }: NextRound): string | undefined {
  if (phase === "paused") return words.resumeHint;
  if (mode.value !== "solo") return mode.value === "duel" ? words.duelHint : words.coOpHint;
  if (phase === "over") return words.againHint;
  return plan.value.options.arena?.trim() ? undefined : words.classicHint;
}

/** What lies over the arena while nobody is playing. */
export function Curtain({ phase, play, next, onStart }: CurtainProps): JSX.Element {
  const warnings = [...(play?.pictureLost.value ? [words.noPicture] : []), ...next.plan.value.warnings];
  const hint = hintFor(phase, next);
  return (
    <div key={phase} class={`game-curtain ${phase}`}>
      <Heading phase={phase} play={play} />
      <div class="game-choices">
        {phase === "paused" ? (
          <button type="button" class="control" onClick={onStart}>
            {words.newRound}
          </button>
        ) : (
          <StartButton onStart={onStart} />
        )}
        {onStart && <Lineup next={next} />}
        {warnings.length === 0 && hint && <p class="game-hint">{hint}</p>}
        <div role="status">
          {warnings.map((warning) => (
            <p class="game-hint game-warning" title={warning}>
              {warning}
            </p>
          ))}
        </div>
      </div>
    </div>
  );
}
