/** The text box that has the focus, if one has. Quick changes in one box are merged into one undo step. */
export const typingBox = (): Element | undefined =>
  document.querySelector(":is(textarea, input:not([type=checkbox], [type=number])):focus") ?? undefined;
