/** Ignores the second click of a double click, which would repeat the action or hit whatever took the button's place. */
export const singleClick =
  <Click extends MouseEvent>(action: (event: Click) => unknown) =>
  (event: Click): void =>
    void (event.detail <= 1 && action(event));
