import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Phase } from "./play.js";

interface CurtainProps {
  phase: Exclude<Phase, "playing">;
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

/** What lies over the arena while nobody is playing. */
export function Curtain({ phase, onStart }: CurtainProps): JSX.Element {
  if (phase === "paused") {
    return (
      <div key={phase} class="game-curtain paused">
        <p class="game-banner" role="status">
          PAUSED
        </p>
        <div class="game-choices">
          <p class="game-hint">Click the deck to go on</p>
          <button type="button" class="control" onClick={onStart}>
            New round
          </button>
        </div>
      </div>
    );
  }
  return (
    <div key={phase} class={`game-curtain ${phase}`}>
      {phase === "over" ? (
        <p class="game-banner" role="alert">
          GAME OVER
        </p>
      ) : (
        <p class="game-banner">HOLD THE DECK!</p>
      )}
      <div class="game-choices">
        <StartButton onStart={onStart} />
        {phase === "waiting" && <p class="game-hint">One boomerang. Two hits for each goblin.</p>}
      </div>
    </div>
  );
}
