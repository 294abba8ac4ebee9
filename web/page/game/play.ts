import { batch, signal } from "@preact/signals";
import type { Arena } from "../../api/arena.js";
import type { Screen } from "../../api/screen.js";
import type { Table } from "../../api/table.js";

export type Phase = "waiting" | "playing" | "paused" | "over";

/** Runs the page's rounds: when frames happen, and what the pane has to show. */
export class Play {
  readonly phase = signal<Phase>("waiting");
  readonly hud;
  /** Of the round in progress. */
  readonly rulesetName = signal("");
  readonly heldKeys = signal<ReadonlySet<string>>(new Set());
  readonly framesDrawn = signal(0);

  #request: number | undefined;
  #lastFrameTime: number | undefined;
  #boardRevision: number;

  constructor(
    readonly arena: Arena,
    readonly screen: Screen,
    private readonly onScoresChanged: () => void,
  ) {
    this.hud = signal(screen.hud());
    this.#boardRevision = arena.board.revision;
  }

  start(table: Table, rulesetName: string): void {
    this.arena.restart(table);
    this.screen.beginRound();
    batch(() => {
      this.rulesetName.value = rulesetName;
      this.#run();
      this.redraw();
    });
  }

  pause(): void {
    this.releaseAll();
    if (this.phase.peek() !== "playing") return;
    this.phase.value = "paused";
    this.#stopFrames();
  }

  resume(): void {
    if (this.phase.peek() === "paused") this.#run();
  }

  /** Whether the game uses that key. */
  press(code: string): boolean {
    const used = this.screen.press(code);
    if (used || code === "Tab") this.heldKeys.value = new Set(this.heldKeys.peek()).add(code);
    return used;
  }

  release(code: string): void {
    this.screen.release(code);
    const held = new Set(this.heldKeys.peek());
    if (held.delete(code)) this.heldKeys.value = held;
  }

  releaseAll(): void {
    this.screen.releaseAll();
    this.heldKeys.value = new Set();
  }

  /** Shows a change that did not come from a frame. While frames run, the next one does. */
  refresh(): void {
    if (this.#request === undefined) this.redraw();
  }

  redraw(): void {
    this.screen.draw();
    const hud = this.screen.hud();
    const { revision } = this.arena.board;
    batch(() => {
      this.hud.value = hud;
      if (hud.over) this.phase.value = "over";
      this.framesDrawn.value = this.framesDrawn.peek() + 1;
      if (revision === this.#boardRevision) return;
      this.#boardRevision = revision;
      this.onScoresChanged();
    });
  }

  dispose(): void {
    this.#stopFrames();
    this.screen.dispose();
  }

  #run(): void {
    this.#stopFrames();
    this.phase.value = "playing";
    this.#request = requestAnimationFrame(this.#frame);
  }

  #stopFrames(): void {
    if (this.#request !== undefined) cancelAnimationFrame(this.#request);
    this.#request = undefined;
    // Or the first frame after a pause would play the pause itself.
    this.#lastFrameTime = undefined;
  }

  readonly #frame = (time: number): void => {
    const moving = this.screen.advance((time - (this.#lastFrameTime ?? time)) / 1000);
    this.#lastFrameTime = time;
    this.#request = moving ? requestAnimationFrame(this.#frame) : undefined;
    this.redraw();
  };
}
