import { useComputed, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Vitality, openScreen } from "../../api/screen.js";
import { isClassic, loadClassic } from "../classic.js";
import { ScoreboardOverlay } from "../scoreboard/overlay.js";
import { arena, boardVersion, core, report, rulesetName, table, watchTable } from "../state.js";
import { keepCanvasFitted } from "./canvas-fit.js";
import { Curtain } from "./curtain.js";
import { KeyCaps } from "./key-caps.js";
import { listenToKeys } from "./keys.js";
import { Lives } from "./lives.js";
import { Play } from "./play.js";
import { healthSentence } from "./wording.js";
import "./game.css";
import "./stage.css";

function Counter({ name, value }: { name: string; value: number }): JSX.Element {
  return (
    <div class={`game-counter ${name.toLowerCase()}`}>
      <span class="game-caption">{name}</span> <b>{value}</b>
    </div>
  );
}

function Rules({ name, vitality }: { name: string; vitality: Vitality }): JSX.Element {
  const health = healthSentence(vitality.health);
  return (
    <>
      <p title={name}>
        Rules: <b>{name}</b>
      </p>
      <p title={health}>Health: {health}</p>
    </>
  );
}

/** The arena with all that is shown around it. It fills the box that it is given. */
export function GamePane(): JSX.Element {
  const stage = useRef<HTMLDivElement>(null);
  const canvas = useRef<HTMLCanvasElement>(null);
  const opened = useSignal<Play>();

  useSignalEffect(() => {
    if (!core.value || !arena.value || !stage.current || !canvas.current) return;
    const screen = openScreen(core.value, arena.value, canvas.current);
    const play = new Play(arena.value, screen, () => boardVersion.value++);
    const stops = [
      keepCanvasFitted(stage.current, screen, () => play.redraw()),
      listenToKeys(stage.current, play),
      boardVersion.subscribe(() => play.refresh()),
      () => play.dispose(),
    ];
    opened.value = play;
    return () => stops.forEach((stop) => stop());
  });

  const nextRound = useComputed(() => table.value && opened.value?.screen.healthAtStart(watchTable())).value;
  const play = opened.value;
  const phase = play?.phase.value ?? "waiting";
  const hud = play?.hud.value;
  const underWay = phase === "playing" || phase === "paused";
  const lives = phase === "waiting" ? nextRound : hud;
  const described = underWay ? hud : nextRound;

  function start(): void {
    stage.current?.focus({ preventScroll: true });
    if (table.value) play?.start(table.value, rulesetName.value);
  }

  return (
    <section class="game-pane" aria-label="Game">
      <div class="game-frame">
        <div class="game-hud">
          {lives && <Lives lives={lives.lives} health={lives.health} />}
          <Counter name="POINTS" value={hud?.points ?? 0} />
          <Counter name="HIGHSCORE" value={hud?.highscore ?? 0} />
        </div>
        <div
          ref={stage}
          class="game-stage"
          role="application"
          aria-label="Arena"
          aria-description="Escape pauses and frees the keyboard."
          tabIndex={underWay ? 0 : -1}
          onClick={() => play?.resume()}
        >
          {/* SDL finds it by this id. */}
          <canvas ref={canvas} id="canvas" />
          {phase !== "playing" && <Curtain phase={phase} onStart={nextRound ? start : undefined} />}
          {/* Over the curtain: typing a command pauses the game, and its effect must show. */}
          {play && (
            <ScoreboardOverlay
              board={play.arena.board}
              frame={play.framesDrawn}
              listOpen={play.heldKeys.value.has("Tab")}
              place={({ entity }) => play.screen.overHead(entity)}
            />
          )}
        </div>
        <div class="game-footer">
          <KeyCaps held={play?.heldKeys.value} />
          <div class="game-rules">
            {described && <Rules name={underWay ? play!.rulesetName.value : rulesetName.value} vitality={described} />}
          </div>
          <button
            type="button"
            class="control"
            title="Put the classic ruleset back in the editor"
            disabled={isClassic.value && report.value?.valid}
            onClick={() => loadClassic()}
          >
            Classic
          </button>
        </div>
      </div>
    </section>
  );
}
