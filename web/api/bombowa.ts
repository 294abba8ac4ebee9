import type { Core } from "./core.js";
import { type Report, schema, validate } from "./ruleset.js";

export interface Bombowa {
  /** Checks a ruleset's JSON text. Whatever the text holds, the answer is a report. */
  validate(text: string): Report;
  /** The format as a JSON Schema (draft 7): its keys, types and limits, without the cross-reference rules. */
  schema(): object;
}

export function bombowaOver(core: Core): Bombowa {
  return {
    validate: (text) => validate(core, text),
    schema: () => schema(core),
  };
}
