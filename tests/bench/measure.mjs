// How every benchmark times its work and reports a ratio.
import { loadWatched } from "../support/watched-module.mjs";

/** A 60 Hz frame, in milliseconds. */
export const frame = 1000 / 60;

function cpuMilliseconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Each job's least CPU time in milliseconds. The jobs take turns, so that a busy machine slows them alike. */
export async function bestTimes(rounds, jobs) {
  const best = jobs.map(() => Infinity);
  for (let round = 0; round < rounds; round++) {
    for (const [index, job] of jobs.entries()) {
      const start = cpuMilliseconds();
      await job();
      best[index] = Math.min(best[index], cpuMilliseconds() - start);
    }
  }
  return best;
}

export function repeated(times, work) {
  return () => {
    for (let turn = 0; turn < times; turn++) work(turn);
  };
}

/** How many bytes further the heap of a new instance reaches for `work` than for `warmUp`. Both are given its `api`. */
export async function heapGrowth(warmUp, work) {
  const { api, highWater } = await loadWatched();
  warmUp(api);
  const before = highWater();
  work(api);
  return highWater() - before;
}

/** Ten times the input may cost this many times as much, and still count as linear. */
export const linear = { atMost: 12 };

export const rounded = (number) => Number(number.toPrecision(3));

/** Prints a line. A ratio that misses its target fails the run. */
export function report(what, ratio, figures, { atMost, atLeast } = {}) {
  const met = ratio <= (atMost ?? Infinity) && ratio >= (atLeast ?? 0);
  const target = atMost ? `at most ${atMost}` : atLeast && `at least ${atLeast}`;
  const verdict = target ? ` [${target}: ${met ? "met" : "MISSED"}]` : "";
  console.log(`${String(rounded(ratio)).padStart(7)}  ${what} (${figures})${verdict}`);
  if (!met) process.exitCode = 1;
}

export const milliseconds = (...times) => times.map((time) => `${rounded(time)} ms`).join(", ");
export const kibibytes = (...sizes) => sizes.map((size) => `${Math.round(size / 1024)} KiB`).join(", ");
