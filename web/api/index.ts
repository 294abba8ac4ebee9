// The package's entry point. What it exports is the public interface.
import { type Bombowa, bombowaOver } from "./bombowa.js";
import { loadCore } from "./core.js";
import { type Language, speak } from "./language.js";

export type {
  Arena,
  ArenaAction,
  ArenaEnemy,
  ArenaHealth,
  ArenaLog,
  ArenaLogEntry,
  ArenaOptions,
  ArenaPlayer,
  ArenaReport,
  ArenaState,
  Hitbox,
  Input,
  RoundOptions,
} from "./arena.js";
export type { Bombowa } from "./bombowa.js";
export type * from "./builder-types.js";
export type * from "./catalog-types.js";
export type * from "./checks.js";
export type { Refusal } from "./handle.js";
export type { Language } from "./language.js";
export type { Prompt, PromptOptions, PromptPart, PromptParts } from "./prompt.js";
export type { Diagnostic, Feature, LayerOffer, Place, Report } from "./ruleset.js";
export type {
  CommandCompletion,
  CommandResult,
  DeathMessage,
  FunctionDiagnostic,
  NameTag,
  OutputLine,
  Scoreboard,
  ScoreboardDisplay,
  ScoreboardOptions,
  TextRun,
} from "./scoreboard.js";
export type * from "./sheet.js";
export type * from "./table-types.js";

export interface LoadOptions {
  /** Default: `"en"`, whatever the system's language. */
  language?: Language;
}

/** Starts a WebAssembly instance of its own. Works in Node and in browsers. */
export async function load(options?: LoadOptions): Promise<Bombowa> {
  const core = await loadCore();
  speak(core, options?.language ?? "en");
  return bombowaOver(core);
}
