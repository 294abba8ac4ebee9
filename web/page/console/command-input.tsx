import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { CommandCompletion } from "../../api/index.js";
import { spliceBetween } from "../base/splice.js";
import { useWorkspace } from "../workspace/context.js";
import { completionAt, runInput } from "./run.js";
import { words } from "./wording.js";

const mostSuggestions = 40;
const mostUsages = 4;

/** What is typed but not yet run. */
export type Draft = Signal<{ text: string; cursor: number; takesFocus: boolean }>;

/** Fills the input, for the user to change or run. */
export function offerCommand(draft: Draft, text: string, cursor = text.length): void {
  draft.value = { text, cursor, takesFocus: true };
}

/** The text with a suggestion in place of the whole word at the cursor, and where the suggestion ends. */
function completed(text: string, from: number, cursor: number, suggestion: string): [text: string, cursor: number] {
  const rest = text.slice(cursor).replace(/^[\p{L}\p{N}_.:#-]*/u, "");
  // A suggestion may bring its own closing quote or equals sign.
  const ending = /["=]*$/.exec(suggestion)![0];
  const start = text.slice(0, from) + suggestion;
  return [start + rest.slice(spliceBetween(ending, rest).from), start.length];
}

/** Up and Down walk through what was run, and come back to what was being typed. */
class Recall {
  readonly #lines: string[] = [];
  #place = 0;
  #unsent = "";

  remember(line: string): void {
    if (this.#lines.at(-1) !== line) this.#lines.push(line);
    this.#place = this.#lines.length;
  }

  step(by: number, current: string): string {
    if (this.#place === this.#lines.length) this.#unsent = current;
    this.#place = Math.min(Math.max(this.#place + by, 0), this.#lines.length);
    return this.#lines[this.#place] ?? this.#unsent;
  }
}

interface HelpProps {
  completion: CommandCompletion;
  chosen: number;
  onPick: (suggestion: string) => void;
}

function Help({ completion: { suggestions, usage, hint }, chosen, onPick }: HelpProps): JSX.Element {
  return (
    // Pressing here must not take the focus from the input, which would close the help before the click.
    <div class="command-help" onMouseDown={(event) => event.preventDefault()}>
      {usage.slice(0, mostUsages).map(({ syntax, help }) => (
        <p>
          <code>{syntax}</code> <span class="quiet">{help}</span>
        </p>
      ))}
      {hint && <code class="caution">{hint}</code>}
      {suggestions.length > 0 && (
        <ul id="suggestions" class="row" role="listbox" aria-label={words.suggestions}>
          {suggestions.slice(0, mostSuggestions).map((suggestion, index) => (
            <li
              id={`suggestion-${index}`}
              class="chip"
              role="option"
              aria-selected={index === chosen}
              onClick={() => onPick(suggestion)}
            >
              {suggestion}
            </li>
          ))}
        </ul>
      )}
    </div>
  );
}

export function CommandInput({ draft }: { draft: Draft }): JSX.Element {
  const workspace = useWorkspace();
  const recall = useMemo(() => new Recall(), []);
  const input = useRef<HTMLTextAreaElement>(null);
  const completion = useSignal<CommandCompletion | null>(null);
  const chosen = useSignal(0);
  const { text, cursor, takesFocus } = draft.value;
  const suggestions = completion.value?.suggestions.slice(0, mostSuggestions) ?? [];

  useLayoutEffect(() => {
    if (!takesFocus) return;
    input.current?.focus();
    input.current?.setSelectionRange(cursor, cursor);
  }, [draft.value]);

  useLayoutEffect(() => {
    document.getElementById(`suggestion-${chosen.value}`)?.scrollIntoView({ block: "nearest" });
  }, [chosen.value]);

  function suggest(): void {
    const typed = draft.value;
    const found = typed.text ? completionAt(workspace, typed.text, typed.cursor) : null;
    completion.value = found && (found.suggestions.length > 0 || found.usage.length > 0 || found.hint) ? found : null;
    chosen.value = 0;
  }

  function pick(suggestion: string): void {
    offerCommand(draft, ...completed(text, completion.value?.from ?? cursor, cursor, suggestion));
    suggest();
  }

  function followCursor({ value, selectionStart }: HTMLTextAreaElement): void {
    draft.value = { text: value, cursor: selectionStart, takesFocus: false };
    suggest();
  }

  function noteMove({ currentTarget }: { currentTarget: HTMLTextAreaElement }): void {
    if (currentTarget.selectionStart !== draft.peek().cursor) followCursor(currentTarget);
  }

  function run(): void {
    if (!text.trim()) return;
    recall.remember(text);
    runInput(workspace, text);
    offerCommand(draft, "");
    completion.value = null;
  }

  function walk(by: number, caret: number): boolean {
    if (suggestions.length > 1) {
      chosen.value = (chosen.value + by + suggestions.length) % suggestions.length;
      return true;
    }
    const hasLineThatWay = (by < 0 ? text.slice(0, caret) : text.slice(caret)).includes("\n");
    if (hasLineThatWay) return false;
    offerCommand(draft, recall.step(by, text));
    completion.value = null;
    return true;
  }

  /** Tells whether the key was used. */
  function takeKey({ key, shiftKey, isComposing }: KeyboardEvent, caret: number): boolean {
    if (shiftKey || isComposing) return false;
    if (key === "ArrowUp" || key === "ArrowDown") return walk(key === "ArrowUp" ? -1 : 1, caret);
    const suggestion = suggestions[chosen.value];
    const adds = suggestion !== undefined && completed(text, completion.value!.from, cursor, suggestion)[0] !== text;
    if (key === "Tab" && adds && caret === cursor) pick(suggestion);
    else if (key === "Escape") completion.value = null;
    else if (key === "Enter") run();
    else return false;
    return true;
  }

  return (
    <div class="command-line">
      {completion.value && <Help completion={completion.value} chosen={chosen.value} onPick={pick} />}
      <textarea
        ref={input}
        class="control"
        aria-label={words.command}
        aria-autocomplete="list"
        aria-controls={suggestions.length > 0 ? "suggestions" : undefined}
        aria-activedescendant={suggestions.length > 0 ? `suggestion-${chosen.value}` : undefined}
        placeholder={words.placeholder}
        rows={1}
        spellcheck={false}
        value={text}
        onInput={({ currentTarget }) => followCursor(currentTarget)}
        onKeyUp={noteMove}
        onClick={noteMove}
        onKeyDown={(event) => takeKey(event, event.currentTarget.selectionStart) && event.preventDefault()}
        onFocus={suggest}
        onBlur={() => (completion.value = null)}
      />
      <button class="control primary" onClick={run}>
        {words.run}
      </button>
    </div>
  );
}
