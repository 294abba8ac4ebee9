import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { words } from "./wording.js";

interface Message {
  text: string;
  undo?: () => void;
  /** Read while drawing, so the offer goes when a signal says so. */
  canUndo?: () => boolean;
  /** An error stays until it is dismissed. */
  isError?: boolean;
}

const millisecondsShown = 8000;
const current = signal<Message | null>(null);

/** A warning is shown beside the message until it is dismissed, since the action may have a message too. */
export const warning = signal<string | null>(null);

export function notify(text: string, undo?: () => void, canUndo?: () => boolean): void {
  current.value = { text, undo, canUndo };
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function notifyError(error: unknown): void {
  current.value = { text: messageOf(error), isError: true };
}

/** Does something that the rules may refuse, and shows the refusal. Tells whether it was done. */
export function attempt(action: () => void): boolean {
  try {
    action();
    if (current.peek()?.isError) dismiss();
    return true;
  } catch (error) {
    notifyError(error);
    return false;
  }
}

function dismiss(): void {
  current.value = null;
}

export function Notice(): JSX.Element {
  const message = current.value;
  useEffect(() => {
    if (!message || message.isError) return;
    const timer = setTimeout(dismiss, millisecondsShown);
    return () => clearTimeout(timer);
  }, [message]);

  function undo(): void {
    dismiss();
    message?.undo?.();
  }

  return (
    <div class="notice" role="alert">
      {warning.value && (
        <div class="row">
          <span class="caution">{warning.value}</span>
          <button class="control" aria-label={words.dismiss} onClick={() => (warning.value = null)}>
            ×
          </button>
        </div>
      )}
      {message && (
        <div class="row">
          <span class={message.isError ? "bad" : undefined}>{message.text}</span>
          {message.undo && message.canUndo?.() !== false && (
            <button class="control" onClick={undo}>
              {words.undo}
            </button>
          )}
          <button class="control" aria-label={words.dismiss} onClick={dismiss}>
            ×
          </button>
        </div>
      )}
    </div>
  );
}
