// The undo history of one work. A step changes one or more parts, such as the ruleset, the arena file or the table.
// It can be undone alone for as long as no later step has changed one of the same parts.
import { type Signal, signal } from "@preact/signals";
import type { words } from "./wording.js";

export type Action = keyof typeof words.actions;
export type Direction = "undo" | "redo";

/** Takes back a change to one part, and returns the function that takes that back in turn. */
export type Revert = () => Revert;

export interface Step {
  action: Action;
  /** By part. */
  reverts: Map<string, Revert>;
  isUndone: Signal<boolean>;
}

export const newStep = (action: Action, reverts: Step["reverts"]): Step => ({
  action,
  reverts,
  isUndone: signal(false),
});

/** Of these steps, those that change one of the parts, or a part of a step that was picked before them. */
function entangled(steps: Step[], parts: Iterable<string>): Step[] {
  const touched = new Set(parts);
  return steps.filter(({ reverts }) => {
    const isEntangled = [...reverts.keys()].some((part) => touched.has(part));
    if (isEntangled) for (const part of reverts.keys()) touched.add(part);
    return isEntangled;
  });
}

export class History {
  /** The last of each list is the next to be undone or redone. */
  readonly #steps = signal<Record<Direction, Step[]>>({ undo: [], redo: [] });

  add(step: Step): void {
    const { undo, redo } = this.#steps.peek();
    const outdated = new Set(entangled(redo.toReversed(), step.reverts.keys()));
    this.#steps.value = { undo: [...undo, step], redo: redo.filter((other) => !outdated.has(other)) };
  }

  /** Adds a step that was made before all the others, on an earlier visit. */
  addOldest(step: Step): void {
    const { undo, redo } = this.#steps.peek();
    this.#steps.value = { undo: [step, ...undo], redo };
  }

  /** The next step that changed one of these parts, or any part when none is named. */
  next(direction: Direction, parts?: readonly string[]): Step | undefined {
    return this.#steps.value[direction].findLast(({ reverts }) => parts?.some((part) => reverts.has(part)) ?? true);
  }

  /** The step, and after it the steps that must move before it can. Empty when the step cannot move that way. */
  chainOf(direction: Direction, step: Step): Step[] {
    const steps = this.#steps.value[direction];
    const at = steps.lastIndexOf(step);
    return at < 0 ? [] : entangled(steps.slice(at), step.reverts.keys());
  }

  /** Undoes or redoes one step, which nothing may stand in the way of. */
  move(direction: Direction, step: Step): void {
    for (const [part, revert] of step.reverts) step.reverts.set(part, revert());
    step.isUndone.value = direction === "undo";
    const steps = { ...this.#steps.peek() };
    const opposite = direction === "undo" ? "redo" : "undo";
    steps[direction] = steps[direction].filter((other) => other !== step);
    steps[opposite] = [...steps[opposite], step];
    this.#steps.value = steps;
  }
}
