import { type Signal, signal } from "@preact/signals";

/** A choice that the browser remembers once the user has made it. Where storage fails it lasts for the visit. */
export function preference<const Value extends string | boolean>(
  name: string,
  choices: readonly Value[],
  initial: Value,
): Signal<Value> {
  const key = `bombowa.preference.${name}`;
  const stored = orNothing(() => localStorage.getItem(key));
  const chosen = signal(choices.find((choice) => String(choice) === stored) ?? initial);
  let last = chosen.peek();
  chosen.subscribe((value) => {
    if (value !== last) orNothing(() => localStorage.setItem(key, String(value)));
    last = value;
  });
  return chosen;
}

/** Autosave tells the user of failing storage, so a preference need not. */
function orNothing<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
