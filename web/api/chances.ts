// How the page and the command both show odds. Not part of the public interface.
import type { Forecast } from "#published";
import type { Language } from "./inputs.js";

/** `undefined` while there is no forecast, and for a check that would not be rolled. */
export function chanceOfPassing(forecast?: Forecast): number | undefined {
  const { success, critical_success = 0 } = forecast?.odds ?? {};
  return success === undefined ? undefined : success + critical_success;
}

/** A sum of chances may fall this short of a certainty. */
const roundingError = 1e-12;

/** Formats a chance as a percentage. Only an impossible or certain result shows as 0% or 100%. */
export function percentIn(language: Language, chance: number, digits: number): string {
  const written = (share: number): string =>
    `${share.toLocaleString(language, { minimumFractionDigits: digits, maximumFractionDigits: digits })}%`;
  const [shown, step] = [chance * 100, 10 ** -digits];
  if (chance > 0 && shown < step) return `<${written(step)}`;
  if (chance < 1 - roundingError && shown > 100 - step) return `>${written(100 - step)}`;
  return written(shown);
}
