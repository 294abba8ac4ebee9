import type { Cue } from "../../api/core.js";

/** A tone, or noise around a pitch, that glides and dies away. */
export interface Voice {
  wave: "sine" | "triangle" | "square" | "sawtooth" | "noise";
  hertz: number;
  glide?: number;
  seconds: number;
  gain: number;
  delay?: number;
}

export type Sound = Cue["what"] | "start" | "defeat" | "victory";

/** Notes one after another. The last one rings on. */
function tune(wave: Voice["wave"], step: number, gain: number, notes: number[]): Voice[] {
  const last = notes.length - 1;
  return notes.map((hertz, at) => ({ wave, hertz, gain, delay: at * step, seconds: step * (at === last ? 4 : 1.8) }));
}

const sweep = (wave: Voice["wave"], hertz: number, glide: number, seconds: number, gain: number): Voice => ({
  wave,
  hertz,
  glide,
  seconds,
  gain,
});

export const sounds: Record<Sound, Voice[]> = {
  start: tune("triangle", 0.08, 0.3, [392, 523, 784]),
  thrown: [sweep("noise", 600, 2400, 0.2, 0.55)],
  caught: [sweep("sine", 260, 120, 0.08, 0.5), sweep("triangle", 880, 1320, 0.09, 0.2)],
  goblinAppeared: [sweep("sine", 90, 240, 0.25, 0.16)],
  goblinHit: [sweep("square", 320, 90, 0.1, 0.2), sweep("noise", 1800, 500, 0.08, 0.6)],
  goblinDefeated: tune("square", 0.06, 0.12, [659, 988]),
  playerHit: [sweep("sawtooth", 220, 55, 0.35, 0.4), sweep("noise", 900, 150, 0.3, 0.9)],
  playerDown: [sweep("triangle", 330, 45, 0.6, 0.5)],
  shrugged: [1175, 1760, 2490].map((hertz) => sweep("triangle", hertz, hertz * 0.98, 0.5, 0.18)),
  healed: tune("sine", 0.07, 0.25, [523, 659, 880]),
  revived: tune("triangle", 0.07, 0.3, [392, 523, 659, 1047]),
  acted: [sweep("triangle", 440, 660, 0.1, 0.2)],
  actionFailed: tune("square", 0.09, 0.1, [311, 233]),
  actionRefused: [sweep("square", 130, 120, 0.09, 0.12)],
  dashed: [sweep("noise", 3000, 500, 0.28, 0.9)],
  guarded: [sweep("sine", 300, 900, 0.35, 0.28)],
  burst: [sweep("sine", 150, 35, 0.5, 0.9), sweep("noise", 1200, 90, 0.55, 1)],
  froze: [...tune("sine", 0.04, 0.15, [2637, 2093, 1760, 1319]), sweep("noise", 7000, 3000, 0.5, 0.3)],
  clockFilled: tune("sawtooth", 0.14, 0.16, [740, 554, 740, 554]),
  defeat: tune("triangle", 0.18, 0.35, [392, 370, 349, 262]),
  victory: tune("square", 0.11, 0.13, [523, 659, 784, 659, 1047]),
};
