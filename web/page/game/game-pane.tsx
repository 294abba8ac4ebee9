import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { ScoreboardOverlay } from "../scoreboard/overlay.js";
import { useWorkspace } from "../workspace/context.js";
import { Callouts } from "./callouts.js";
import { Curtain } from "./curtain.js";
import { Footer } from "./footer.js";
import { HudBar, HudOverlay } from "./hud.js";
import { NextRound } from "./next-round.js";
import { openPlay, startRound } from "./open-play.js";
import type { Play } from "./play.js";
import { words } from "./wording.js";
import "./game.css";

/** The arena with all that is shown around it. It fills the box that it is given. */
export function GamePane(): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const opened = useSignal<Play>();

  const workspace = useWorkspace();
  const next = useMemo(() => new NextRound(workspace), [workspace]);

  useLayoutEffect(() => {
    const { play, close } = openPlay(workspace, next, canvas.current!);
    opened.value = play;
    return close;
  }, [workspace]);

  const play = opened.value;
  const phase = play?.phase.value ?? "waiting";
  const underWay = phase === "playing" || phase === "paused";
  const [plan, current, live] = [next.plan.value, play?.round.value, play?.hud.value];
  const hud = phase === "waiting" ? plan.hud : live;
  const described = underWay && current && live ? { plan: current, hud: live } : { plan, hud: plan.hud };

  return (
    <section class="game-pane" aria-label={words.game}>
      <div class="game-frame">
        <HudBar hud={hud} scores={live} />
        <div
          ref={stage}
          class="game-stage"
          role="application"
          aria-label={words.arena}
          aria-description={words.arenaHelp}
          tabIndex={underWay ? 0 : -1}
          onClick={({ target }) => (target as Element).closest("button, select") ?? play?.resume()}
        >
          {/* SDL finds it by this id. */}
          <canvas ref={canvas} id="canvas" />
          {hud && <HudOverlay hud={hud} />}
          {play && <Callouts shown={play.callouts} />}
          {phase !== "playing" && (
            <Curtain
              phase={phase}
              play={play}
              next={next}
              onStart={play && (() => startRound(stage.current!, play, next))}
            />
          )}
          {/* Over the curtain: typing a command pauses the game, and its effect must show. */}
          {play && (
            <ScoreboardOverlay
              key={current}
              board={play.arena.board}
              frame={play.framesDrawn}
              listOpen={play.heldKeys.value.has("Tab")}
              place={({ entity }) => play.screen.overHead(entity)}
            />
          )}
        </div>
        <Footer play={play} next={next} round={described} />
      </div>
    </section>
  );
}
