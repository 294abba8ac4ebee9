/** Replaces the characters from `from` up to `to`. */
export interface Splice {
  from: number;
  to: number;
  insert: string;
}

/** The smallest single splice that turns one text into the other. */
export function spliceBetween(before: string, after: string): Splice {
  const shorter = Math.min(before.length, after.length);
  let [from, tail] = [0, 0];
  while (from < shorter && before[from] === after[from]) from++;
  while (from + tail < shorter && before[before.length - 1 - tail] === after[after.length - 1 - tail]) tail++;
  // Cloned, because a slice would keep the whole text in memory.
  return { from, to: before.length - tail, insert: structuredClone(after.slice(from, after.length - tail)) };
}

export const spliced = (text: string, { from, to, insert }: Splice): string =>
  text.slice(0, from) + insert + text.slice(to);
