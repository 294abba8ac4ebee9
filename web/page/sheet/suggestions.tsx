import type { JSX } from "preact";
import type { ChipRules } from "../../api/core.js";
import { useWork } from "../workspace/context.js";
import { words } from "./wording.js";

interface SuggestionsProps extends ChipRules {
  label: string;
  text: string;
  onChange: (text: string) => void;
}

/** Chips that add words to a text and take them out again. */
export function Suggestions({ label, suggestions, pick, maxLength, text, onChange }: SuggestionsProps): JSX.Element {
  const { core } = useWork();
  const { wanted, chosen, each } = core.chipsFor({ suggestions, pick, maxLength }, text);
  return (
    <div class="row suggestions" role="group" aria-label={words.suggestionsFor(label)}>
      {wanted !== null && <small class={chosen === wanted ? "good" : undefined}>{words.choose(wanted, chosen)}</small>}
      {each.map((chip) => (
        <button
          type="button"
          class="option"
          aria-pressed={chip.chosen}
          disabled={chip.toggled === null}
          onClick={() => onChange(chip.toggled ?? text)}
        >
          {chip.suggestion}
        </button>
      ))}
    </div>
  );
}
