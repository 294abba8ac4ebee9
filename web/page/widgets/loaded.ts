import { useEffect, useState } from "preact/hooks";
import { notifyError } from "./notice.js";

/** What `load` last gave. It is called again when one of the inputs changes. */
export function useLoaded<Value>(load: () => Promise<Value>, inputs: unknown[]): Value | undefined {
  const [value, setValue] = useState<Value>();
  useEffect(() => {
    let isWanted = true;
    load().then((loaded) => isWanted && setValue(loaded), notifyError);
    return () => void (isWanted = false);
  }, inputs);
  return value;
}
