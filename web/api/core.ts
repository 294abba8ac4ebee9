import createCore, { type MainModule } from "#core";

/** The compiled C++, as the bridge exposes it. */
export type Core = MainModule;

export function loadCore(): Promise<Core> {
  return createCore();
}
