// The page's hold on an arena: canvas, keyboard and frames. Not part of the public interface.
import { type Arena, type ArenaPlayer, type ArenaState, nativeArenaOf } from "./arena.js";
import type { Core } from "./core.js";
import { unwrap } from "./handle.js";
import { type Table, handleOf } from "./table.js";

export interface Point {
  x: number;
  y: number;
}

export interface Box extends Point {
  width: number;
  height: number;
}

/** Where the map lies on the canvas: its top left corner in pixels, and pixels to a map unit. */
export interface View extends Point {
  scale: number;
}

/** The art, rasterised for one size of canvas. */
export interface Artwork {
  /** As large as the canvas. */
  backdrop: ImageData;
  atlas: ImageData;
  /** In the order of `partIds`. `aroundPivot` is in map units, `inAtlas` in shares of the atlas. */
  layout: { aroundPivot: Box; inAtlas: Box }[];
}

export type Vitality = Pick<ArenaPlayer, "lives" | "health">;
/** What is shown around the canvas, for the first player. */
export type Hud = Pick<ArenaState, "over" | "points" | "highscore"> & Vitality;

export interface Screen {
  partIds(): string[];
  viewToFit(width: number, height: number): View;
  /** Sizes the canvas and uploads the art. */
  dress(artwork: Artwork): void;
  beginRound(): void;
  /** Plays a frame's worth of ticks. False once the round is over and its ending has played out. */
  advance(seconds: number): boolean;
  draw(): void;
  /** Where an entity's name tag goes, as shares of the canvas. */
  overHead(entity: number): Point | null;
  /** The same object for as long as nothing in it changes. */
  hud(): Hud;
  /** What a round on that table would begin with. */
  healthAtStart(table: Table): Vitality;
  /** Takes a KeyboardEvent's `code`, and tells whether the game uses that key. */
  press(code: string): boolean;
  release(code: string): void;
  releaseAll(): void;
  dispose(): void;
}

export function openScreen(core: Core, arena: Arena, canvas: HTMLCanvasElement): Screen {
  // SDL sizes the canvas that has the id "canvas", but draws on the one that the module holds.
  Object.assign(core, { canvas });
  const screen = new core.Screen(nativeArenaOf(arena));
  let shown: { reply: string; hud: Hud } | undefined;
  return {
    partIds: () => unwrap(screen.partIds()),
    viewToFit: (width, height) => unwrap(screen.viewToFit(width, height)),
    dress: ({ backdrop: { width, height, data }, atlas, layout }) =>
      unwrap(screen.dress(width, height, data, atlas.width, atlas.height, atlas.data, JSON.stringify(layout))),
    beginRound: () => screen.beginRound(),
    advance: (seconds) => screen.advance(seconds),
    draw: () => screen.draw(),
    overHead: (entity) => unwrap(screen.overHead(entity)),
    hud() {
      const reply = screen.hud();
      if (shown?.reply !== reply) shown = { reply, hud: unwrap(reply) };
      return shown.hud;
    },
    healthAtStart: (table) => unwrap(screen.healthAtStart(handleOf(table))),
    press: (code) => screen.press(code),
    release: (code) => screen.release(code),
    releaseAll: () => screen.releaseAll(),
    dispose: () => screen.delete(),
  };
}
