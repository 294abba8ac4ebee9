import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { Prompt } from "../../api/index.js";
import { language } from "../base/language.js";
import { perWork, useWork } from "../workspace/context.js";
import { words } from "./wording.js";

const places: (keyof Prompt)[] = ["system", "turn", "world"];

const settingsOf = perWork(() => ({ budget: signal<number | undefined>(undefined), split: signal(false) }));

function Options(): JSX.Element {
  const { budget, split } = settingsOf(useWork());
  return (
    <div class="row">
      <label class="row">
        {words.budget}
        <input
          class="control budget"
          type="number"
          min={0}
          placeholder={words.budgetUnit}
          defaultValue={budget.peek()}
          onInput={({ currentTarget: { value, validity, valueAsNumber } }) =>
            (budget.value = value && validity.valid ? valueAsNumber : undefined)
          }
        />
      </label>
      <label class="row" title={words.cacheHelp}>
        <input type="checkbox" checked={split} onChange={(event) => (split.value = event.currentTarget.checked)} />
        {words.cache}
      </label>
    </div>
  );
}

export function PromptPanel(): JSX.Element {
  const work = useWork();
  const { budget, split } = settingsOf(work);
  const { parts, sizes, cut, opposition } = work.watchTable().promptParts({ budget: budget.value, split: split.value });
  const sent = sizes.system + sizes.turn;
  return (
    <>
      <Options />
      {cut > 0 && <p class="caution">{words.cut(words.size(cut))}</p>}
      {sent > (budget.value ?? Infinity) && <p class="bad">{words.overBudget(words.size(sent))}</p>}
      <p class="quiet">{opposition === "engine" ? words.enginePlays : words.masterPlays}</p>
      {places.map((place) => (
        <section key={place} class="prompt-place stack" aria-label={words.places[place].title}>
          <div class="row">
            <h3>{words.places[place].title}</h3>
            <b class="end">{words.size(sizes[place])}</b>
          </div>
          <small>{words.places[place].when}</small>
          {parts
            .filter((part) => part.place === place)
            .map(({ name, text, size }) => (
              <details key={name} class="prompt-part" open={name === "sheets"}>
                <summary>
                  {words.parts[name]} <span class="quiet">{size.toLocaleString(language.value)}</span>
                </summary>
                <pre lang="en">{text}</pre>
              </details>
            ))}
        </section>
      ))}
    </>
  );
}
