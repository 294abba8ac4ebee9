import type { JSX } from "preact";
import { words } from "./wording.js";

interface SuggestionsProps {
  label: string;
  suggestions: string[];
  pick: number | null;
  maxLength: number;
  text: string;
  onChange: (text: string) => void;
}

const itemsIn = (text: string): string[] =>
  text
    .split(/[,;]/)
    .map((item) => item.trim())
    .filter(Boolean);

/** Where a suggestion, which may hold commas itself, stands among the items. */
function placeOf(suggestion: string[], items: string[]): number {
  return items.findIndex((_, at) =>
    suggestion.every((word, next) => items[at + next]?.toLowerCase() === word.toLowerCase()),
  );
}

/** Chips that add words to a text and take them out again. They only offer: the text takes whatever is typed. */
export function Suggestions({ label, suggestions, pick, maxLength, text, onChange }: SuggestionsProps): JSX.Element {
  const items = itemsIn(text);
  const chips = Array.from(new Set(suggestions), (suggestion) => {
    const parts = itemsIn(suggestion);
    return { suggestion, length: parts.length, at: parts.length > 0 ? placeOf(parts, items) : -1 };
  });
  const chosen = chips.reduce((count, { at, length }) => (at < 0 ? count : count - length + 1), items.length);
  const wanted = pick === null ? null : Math.max(0, Math.floor(pick));
  return (
    <div class="row suggestions" role="group" aria-label={words.suggestionsFor(label)}>
      {wanted !== null && <small class={chosen === wanted ? "good" : undefined}>{words.choose(wanted, chosen)}</small>}
      {chips.map(({ suggestion, at, length }) => {
        const toggled = (at < 0 ? [...items, suggestion] : items.toSpliced(at, length)).join(", ");
        return (
          <button
            type="button"
            class="option"
            aria-pressed={at >= 0}
            disabled={at < 0 && (chosen >= (wanted ?? Infinity) || toggled.length > maxLength)}
            onClick={() => onChange(toggled)}
          >
            {suggestion}
          </button>
        );
      })}
    </div>
  );
}
