import { signal } from "@preact/signals";

const query = matchMedia("(prefers-reduced-motion: reduce)");

/** The user has asked for less motion. */
export const calm = signal(query.matches);
query.addEventListener("change", ({ matches }) => (calm.value = matches));

/** Jolts the picture. `strength` is in percent of its size. */
export function shake(picture: Element, strength: number): void {
  if (calm.peek()) return;
  const jolts = [1, -0.8, 0.5, -0.3, 0].map((share) => `${share * strength}% ${-share * strength * 0.6}%`);
  picture.animate({ translate: jolts }, 240);
}
