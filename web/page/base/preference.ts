import { type Signal, signal } from "@preact/signals";
import { orNothing } from "./web-storage.js";

/** A setting that the browser remembers as text, once it is changed. Where storage fails it lasts for the visit. */
export function remembered<Value>(name: string, parse: (stored: string) => Value): Signal<Value> {
  const key = `bombowa.preference.${name}`;
  const chosen = signal(parse(orNothing(() => localStorage.getItem(key)) ?? ""));
  let last = chosen.peek();
  chosen.subscribe((value) => {
    if (value !== last) orNothing(() => localStorage.setItem(key, String(value)));
    last = value;
  });
  return chosen;
}

/** A remembered choice from a list. */
export function preference<const Value extends string | boolean>(
  name: string,
  choices: readonly Value[],
  initial: Value,
): Signal<Value> {
  return remembered(name, (stored) => choices.find((choice) => String(choice) === stored) ?? initial);
}
