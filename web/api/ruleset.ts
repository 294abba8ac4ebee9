import type { Core } from "./core.js";
import { textArgument } from "./handle.js";

/** A stretch of the ruleset's text. Lines and columns count from 1, columns in UTF-16 units; the end is exclusive. */
export interface Place {
  /** RFC 6901. For a missing key, where that key would be. */
  pointer: string;
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

export interface Diagnostic extends Place {
  severity: "error" | "warning";
  /** Stable, such as `"unknown-key"`. The wording of `message` is not. */
  code: string;
  message: string;
  /** The valid name that was probably meant. */
  nearest?: string;
  /** The way from here to what makes it wrong, such as from a maximum to the live value that it reads. */
  chain?: (Place & { name: string })[];
}

/** The first use of something that the oldest Capability API lacks. */
export interface Feature extends Place {
  capabilityApi: string;
  /** Such as `"sheet.live.tracks.boxes"` or `"sheet.derived > 60"`. */
  name: string;
}

export interface LayerOffer {
  id: string;
  label: string;
  /** Empty when the file has none. */
  summary: string;
  /** The ids of the layers that cannot be chosen with it, whichever of the two says so. */
  conflicts: string[];
}

export interface Report {
  /** No diagnostic is an error. */
  valid: boolean;
  /** The first 1000, in text order. */
  diagnostics: Diagnostic[];
  /** The lowest version that a package must declare, such as `"1.42"`. `null` unless valid. */
  capabilityApi: string | null;
  /** Pointers of the blocks that are not checked in depth. With any, `capabilityApi` is a lower bound. */
  unchecked: string[];
  /** Pointers of the keys that are checked but have no effect on a table. */
  notSimulated: string[];
  /** `null` when the text does not give a usable one. */
  id: string | null;
  name: string | null;
  /** Newest first. */
  features: Feature[];
  layers: LayerOffer[];
}

const loneSurrogate = /\p{Surrogate}/u;
/** UTF-8 has no form for a lone surrogate. These bytes stand for one, so that the reader can name it. */
const surrogateBytes = [0xed, 0xa0, 0x80];

/** Lends `use` the text as UTF-8 in the heap. Of an oversize text, only enough is copied to show that it is. */
export function withRulesetText<Result>(
  core: Core,
  text: unknown,
  use: (address: number, size: number) => Result,
): Result {
  const longestCharacter = 4;
  const start = typeof text === "string" ? text.slice(0, core.mostRulesetBytes + 1) : textArgument(text, "The ruleset");
  const room = Math.min(start.length * 3, core.mostRulesetBytes) + longestCharacter;
  const address = core._malloc(room);
  try {
    const heap = core.HEAPU8 as Uint8Array;
    const bytes = heap.subarray(address, address + room);
    const encoder = new TextEncoder();
    const { read, written } = encoder.encodeInto(start, bytes);
    if (read === start.length && !start.isWellFormed()) {
      bytes.set(surrogateBytes, encoder.encode(start.slice(0, start.search(loneSurrogate))).length);
    }
    return use(address, written);
  } finally {
    core._free(address);
  }
}

export function validate(core: Core, text: string): Report {
  return JSON.parse(withRulesetText(core, text, (address, size) => core.validateRuleset(address, size))) as Report;
}

export function schema(core: Core): object {
  return JSON.parse(core.rulesetSchema()) as object;
}
