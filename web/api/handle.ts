/** An Error that stands for a refusal by the rules. `code` is stable; the wording of `message` is not. */
export interface Refusal extends Error {
  code: string;
}

/** The value in a bridge function's reply. A refusal is thrown, with its details as properties. */
export function unwrap<Value = void>(reply: string): Value {
  const { value, error } = JSON.parse(reply) as { value: Value; error?: { code: string; message: string } };
  if (error) throw Object.assign(new Error(error.message), error);
  return value;
}

// Far above what the rules accept. They keep a vast argument from being copied into memory that never shrinks.
const mostCharacters = 2 ** 26;
const mostValues = 4_000_000;
/** Deeper than C++ reads, so it refuses what is cut off here, and JavaScript's stack never overflows. */
const deepest = 100;

function tooLarge(): Refusal {
  const message = `An argument may hold at most ${mostCharacters} characters and ${mostValues} values.`;
  return Object.assign(new RangeError(message), { code: "argument-too-large" });
}

/** A caller's string, fit for the bridge: UTF-8 has no form for a lone surrogate, which becomes U+FFFD. */
export function textArgument(value: unknown, name: string): string {
  if (typeof value !== "string") throw new TypeError(`${name} must be a string, not ${typeName(value)}.`);
  if (value.length > mostCharacters) throw tooLarge();
  return value.toWellFormed();
}

export function numberArgument(value: unknown, name: string): number {
  if (typeof value !== "number") throw new TypeError(`${name} must be a number, not ${typeName(value)}.`);
  return value;
}

/** A caller's plain data as JSON text, whose shape C++ checks. `undefined`, NaN and infinities become null. */
export function jsonArgument(value: unknown): string {
  const ancestors: unknown[] = [];
  let characters = 0;
  let values = 0;

  function plainPart(this: unknown, key: string, part: unknown): unknown {
    // JSON would write these as {}, and their contents would be lost in silence.
    if (part instanceof Map || part instanceof Set)
      throw new TypeError("Give a plain object or array, not a Map or Set.");
    characters += key.length + (typeof part === "string" ? part.length : 0);
    if (characters > mostCharacters || ++values + (Array.isArray(part) ? part.length : 0) > mostValues)
      throw tooLarge();
    if (typeof part !== "object") return typeof part === "string" ? part.toWellFormed() : part;

    ancestors.length = ancestors.lastIndexOf(this) + 1;
    return ancestors.push(part) > deepest ? null : part;
  }
  return JSON.stringify(value, plainPart) ?? "null";
}

/** A character's name or place. */
export function whoArgument(who: string | number): string {
  return jsonArgument(typeof who === "number" ? who : textArgument(who, "who"));
}

function typeName(value: unknown): string {
  return value === null ? "null" : typeof value;
}

/** Owns a C++ object, and turns a use after `dispose` into an ordinary Error. */
export class Handle<Native extends { delete(): void }> {
  #native: Native | undefined;
  readonly #noun: string;

  constructor(native: Native, noun: string) {
    this.#native = native;
    this.#noun = noun;
  }

  get native(): Native {
    if (!this.#native) throw new Error(`This ${this.#noun} has been disposed.`);
    return this.#native;
  }

  dispose(): void {
    this.#native?.delete();
    this.#native = undefined;
  }
}
