/** Uses localStorage or sessionStorage, and gives `undefined` where the browser blocks it or it is full. */
export function orNothing<Result>(access: () => Result): Result | undefined {
  try {
    return access();
  } catch {
    return undefined;
  }
}
