import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { Notice } from "./notice.js";
import { words } from "./wording.js";
import "./dialog.css";

interface DialogProps {
  title: string;
  /** On Escape or the close button. Stop drawing the dialog then. */
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal that is open for as long as it is drawn. The browser keeps the focus in it, and gives it back. */
export function Dialog({ title, onClose, children }: DialogProps): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);

  return (
    <dialog ref={dialog} class="dialog" aria-labelledby={titleId} onClose={onClose}>
      <div class="pane-bar">
        <h2 id={titleId}>{title}</h2>
        <button class="control" aria-label={words.close} onClick={onClose}>
          ×
        </button>
      </div>
      <div class="dialog-body stack">{children}</div>
      <Notice />
    </dialog>
  );
}
