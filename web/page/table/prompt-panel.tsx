import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Prompt, PromptPart } from "../../api/index.js";
import { watchTable } from "../state.js";
import { counted } from "../widgets/plural.js";

const places: Record<keyof Prompt, { title: string; when: string }> = {
  system: { title: "System", when: "The same all game." },
  turn: { title: "Reminder", when: "Paid for on every turn." },
  world: { title: "World", when: "Sent once, when the world is made." },
};

const partNames: Record<PromptPart["name"], string> = {
  opposition: "Who plays the opposition",
  reference: "Rules reference",
  checks: "How to ask for checks",
  dice: "Dice",
  "sheet-rules": "How to change sheets",
  sheets: "Sheets",
  "clock-rules": "How to use clocks",
  clocks: "Open clocks",
  note: "Note",
  world: "World guidance",
};

const budget = signal<number | undefined>(undefined);
const split = signal(false);

function Options(): JSX.Element {
  return (
    <div class="row">
      <label class="row">
        Budget
        <input
          class="control budget"
          type="number"
          min={0}
          placeholder="characters"
          defaultValue={budget.peek()}
          onInput={({ currentTarget: { value, validity, valueAsNumber } }) =>
            (budget.value = value && validity.valid ? valueAsNumber : undefined)
          }
        />
      </label>
      <label class="row" title="Moves the instructions, which never change, to the system part">
        <input type="checkbox" checked={split} onChange={(event) => (split.value = event.currentTarget.checked)} />
        Cache the instructions
      </label>
    </div>
  );
}

export function PromptPanel(): JSX.Element {
  const { parts, sizes, cut, opposition } = watchTable().promptParts({ budget: budget.value, split: split.value });
  const sent = sizes.system + sizes.turn;
  return (
    <>
      <Options />
      {cut > 0 && <p class="caution">The budget cuts {counted(cut, "character")} from the rules reference.</p>}
      {sent > (budget.value ?? Infinity) && (
        <p class="bad">The prompt takes {counted(sent, "character")}, and nothing more may be cut.</p>
      )}
      <p class="quiet">The opposition is played by the {opposition === "engine" ? "engine" : "Game Master"}.</p>
      {(Object.keys(places) as (keyof Prompt)[]).map((place) => (
        <section key={place} class="sheet-section stack" aria-label={places[place].title}>
          <div class="row">
            <h3>{places[place].title}</h3>
            <b class="end">{counted(sizes[place], "character")}</b>
          </div>
          <small>{places[place].when}</small>
          {parts
            .filter((part) => part.place === place)
            .map(({ name, text, size }) => (
              <details key={name} class="prompt-part" open={name === "sheets"}>
                <summary>
                  {partNames[name]} <span class="quiet">{size.toLocaleString("en")}</span>
                </summary>
                <pre>{text}</pre>
              </details>
            ))}
        </section>
      ))}
    </>
  );
}
