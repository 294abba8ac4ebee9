// The page's hold on an arena: canvas, controls and frames. Not part of the public interface.
import { type Arena, type ArenaPlayer, type ArenaState, nativeArenaOf } from "./arena.js";
import type { Core } from "./core.js";
import { unwrap } from "./handle.js";
import type { SheetView } from "./sheet.js";
import type { Clock } from "./table-types.js";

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
export type LiveView = Pick<SheetView, "pools" | "tracks" | "woundTracks" | "states" | "conditions">;

export interface HudPlayer extends Vitality {
  name: string;
  points: number;
  /** The share of their speed that the wound penalty leaves them. */
  pace: number;
  sheet: LiveView;
  /** KeyboardEvent codes: up, left, down and right. Empty for a player who has only a gamepad. */
  keys: { move: string[]; throw: string[]; actions: string[] };
  /** `waiting` is the share of the cooldown that is left. */
  actions: { usable: boolean; waiting: number }[];
}

/** What is shown around the canvas. */
export interface Hud extends Pick<ArenaState, "over" | "highscore"> {
  duel: boolean;
  /** Places among `players`. */
  winners: number[];
  clocks: Clock[];
  party: LiveView | null;
  players: [HudPlayer, ...HudPlayer[]];
}

/** Something to sound or to word. Its point is in shares of the canvas. */
export interface Cue extends Point {
  what:
    | `goblin${"Appeared" | "Hit" | "Defeated"}`
    | `player${"Hit" | "Down"}`
    | `action${"Failed" | "Refused"}`
    | ("thrown" | "caught" | "shrugged" | "healed" | "revived" | "clockFilled")
    | ("acted" | "dashed" | "guarded" | "burst" | "froze");
  player: number;
  action: number;
}

export interface Screen {
  partIds(): string[];
  viewToFit(width: number, height: number): View;
  /** Sizes the canvas and uploads the art. */
  dress(artwork: Artwork): void;
  /** For when the WebGL context is lost. Nothing is drawn until the next `dress`. */
  undress(): void;
  /** False once `dress` has found no WebGL. */
  accelerated(): boolean;
  beginRound(sharedKeyboard: boolean): void;
  /** Plays a frame's worth of ticks. False once the round is over and its ending has played out. */
  advance(seconds: number): boolean;
  /** Of the last `advance`. */
  cues(): Cue[];
  draw(calm: boolean): void;
  /** Where an entity's name tag goes, as shares of the canvas. */
  overHead(entity: number): Point | null;
  /** The same object for as long as nothing in it changes. */
  hud(): Hud;
  /** Takes a KeyboardEvent's `code`, and tells whether the game uses that key. */
  press(code: string): boolean;
  release(code: string): void;
  releaseAll(): void;
  /** `null` for a player who has none. */
  reportPad(player: number, pad: Gamepad | null): void;
  dispose(): void;
}

/** For an arena that is on no screen. */
export function hudOf(core: Core, arena: Arena, sharedKeyboard: boolean): Hud {
  return unwrap(core.arenaHud(nativeArenaOf(arena), sharedKeyboard));
}

export function openScreen(core: Core, arena: Arena, canvas: HTMLCanvasElement): Screen {
  // SDL sizes the canvas that has the id "canvas", but draws on the one that the module holds.
  Object.assign(core, { canvas });
  const screen = new core.Screen(nativeArenaOf(arena));
  let shown: { reply: string; hud: Hud } | undefined;
  let shared = false;
  return {
    partIds: () => unwrap(screen.partIds()),
    viewToFit: (width, height) => unwrap(screen.viewToFit(width, height)),
    dress: ({ backdrop: { width, height, data }, atlas, layout }) =>
      unwrap(screen.dress(width, height, data, atlas.width, atlas.height, atlas.data, JSON.stringify(layout))),
    undress: () => screen.undress(),
    accelerated: () => screen.accelerated(),
    beginRound: (sharedKeyboard) => screen.beginRound((shared = sharedKeyboard)),
    advance: (seconds) => screen.advance(seconds),
    cues: () => unwrap(screen.cues()),
    draw: (calm) => screen.draw(calm),
    overHead: (entity) => unwrap(screen.overHead(entity)),
    hud() {
      const reply = core.arenaHud(nativeArenaOf(arena), shared);
      if (shown?.reply !== reply) shown = { reply, hud: unwrap(reply) };
      return shown.hud;
    },
    press: (code) => screen.press(code),
    release: (code) => screen.release(code),
    releaseAll: () => screen.releaseAll(),
    reportPad(player, pad) {
      const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = pad?.axes ?? [];
      const buttons = pad?.buttons.reduce((bits, { pressed }, button) => bits + (pressed ? 2 ** button : 0), 0) ?? 0;
      screen.reportPad(player, leftX, leftY, rightX, rightY, buttons >>> 0);
    },
    dispose: () => screen.delete(),
  };
}
