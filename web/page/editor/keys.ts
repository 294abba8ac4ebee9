import { closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { foldKeymap } from "@codemirror/language";
import { nextDiagnostic, previousDiagnostic } from "@codemirror/lint";
import { searchKeymap } from "@codemirror/search";
import type { KeyBinding } from "@codemirror/view";

/**
 * Windows reports AltGr as Ctrl+Alt, and a Mac types with Alt alone, so any shortcut of Alt and a character takes that
 * character from some keyboard: Ctrl+Alt+[ is how French types a bracket.
 */
const mayBeTyping = (key?: string): boolean => key !== undefined && /Alt-(?:.*-)?.$/.test(key);

const library = [closeBracketsKeymap, defaultKeymap, searchKeymap, foldKeymap].flat();

export const editingKeys: KeyBinding[] = [
  ...library.map(({ key, mac, ...binding }) => ({
    ...binding,
    ...(!mayBeTyping(key) && { key }),
    ...(!mayBeTyping(mac) && { mac }),
  })),
  { key: "F8", run: nextDiagnostic, shift: previousDiagnostic },
];
