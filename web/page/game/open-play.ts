// Ties a Play to its canvas, to the keyboard and gamepads, and to the rest of the page.
import { signal } from "@preact/signals";
import type { Core, Cue } from "../../api/core.js";
import type { Arena } from "../../api/index.js";
import { boardVersion } from "../workspace/state.js";
import { callOut } from "./callouts.js";
import { keepCanvasFitted } from "./canvas-fit.js";
import { watchGamepads } from "./gamepads.js";
import { listenToKeys } from "./keys.js";
import { calm, shake } from "./motion.js";
import { mode, nextRound } from "./next-round.js";
import { Play } from "./play.js";

/** The browser has taken the WebGL context away, and has not given it back yet. */
export const pictureLost = signal(false);

const jolts: Partial<Record<Cue["what"], number>> = { playerHit: 1.1, burst: 0.8, clockFilled: 0.6 };

export function startRound(stage: HTMLElement, play: Play): void {
  const plan = nextRound.peek();
  if (!plan) return;
  stage.focus({ preventScroll: true });
  play.start(plan);
}

function pressPadStart(stage: HTMLElement, play: Play): void {
  if (!stage.checkVisibility()) return;
  const phase = play.phase.peek();
  if (phase === "playing") return play.pause();
  if (phase !== "paused") return startRound(stage, play);
  stage.focus({ preventScroll: true });
  play.resume();
}

export function openPlay(core: Core, arena: Arena, canvas: HTMLCanvasElement): { play: Play; close: () => void } {
  const stage = canvas.parentElement!;
  const screen = core.openScreen(arena, canvas);
  const play: Play = new Play(arena, screen, {
    onScoresChanged: () => boardVersion.value++,
    onCue(cue) {
      callOut(cue, play.round.peek()!, play.hud.peek());
      const jolt = jolts[cue.what];
      if (jolt) shake(canvas, jolt);
    },
  });
  const stops = [
    keepCanvasFitted(canvas, screen, {
      onFitted() {
        pictureLost.value = false;
        play.redraw();
      },
      onLost() {
        pictureLost.value = true;
        play.pause();
      },
    }),
    listenToKeys(stage, play, () => startRound(stage, play)),
    watchGamepads(
      () => pressPadStart(stage, play),
      () => play.pause(),
    ),
    boardVersion.subscribe(() => play.refresh()),
    calm.subscribe(() => play.refresh()),
    mode.subscribe((chosen) => play.showPartner(chosen !== "solo")),
    () => play.dispose(),
  ];
  return { play, close: () => stops.forEach((stop) => stop()) };
}
