// How the next check is rolled, and the buttons that roll it.
import { signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { PlayMenu, Rolled } from "../../api/core.js";
import type { SheetView } from "../../api/index.js";
import { Icon } from "../widgets/icons.js";
import { act, useSheet } from "./scope.js";
import { ChoiceInput } from "./value-input.js";
import { words } from "./wording.js";

/** The chosen difficulty. It is found by label, so that adding a step above it does not change the choice. */
const chosenStep = signal<{ label: string; place: number } | null>(null);
/** The roll's options, such as advantage. They are cleared after each roll. */
const extras = signal<Record<string, string>>({});
const showsExtras = signal(false);

function stepOf({ ladder }: PlayMenu): number {
  const chosen = chosenStep.value;
  if (chosen && ladder[chosen.place]?.label === chosen.label) return chosen.place;
  const moved = ladder.findIndex(({ label }) => label === chosen?.label);
  return moved >= 0 ? moved : Math.floor((ladder.length - 1) / 2);
}

function extrasOf(menu: PlayMenu): Record<string, string> {
  const given = menu.extras.map(({ key }) => [key, extras.value[key] ?? ""] as const);
  return Object.fromEntries(given.filter(([, value]) => value !== ""));
}

interface RollButtonProps {
  rolled: Rolled;
  label: string;
  class: string;
  children: ComponentChildren;
}

export function RollButton({ rolled, label, class: look, children }: RollButtonProps): JSX.Element {
  const { who, menu } = useSheet();

  function roll(): void {
    if (act(who, { kind: "roll", ...rolled, step: stepOf(menu), extras: extrasOf(menu) })) extras.value = {};
  }

  return (
    <button class={look} aria-label={words.rollOf(label)} title={words.rollOf(label)} onClick={roll}>
      <Icon name="die" />
      {children}
    </button>
  );
}

export function Difficulty({ menu }: { menu: PlayMenu }): JSX.Element {
  const given = Object.keys(extrasOf(menu)).length;
  return (
    <>
      <label class="difficulty">
        <Icon name="die" />
        <ChoiceInput
          label={words.difficulty}
          value={String(stepOf(menu))}
          choices={menu.ladder.map(({ label, dc }, place) => ({ value: String(place), label: `${label} (${dc})` }))}
          onChange={(place) =>
            (chosenStep.value = { label: menu.ladder[Number(place)]?.label ?? "", place: Number(place) })
          }
        />
      </label>
      {menu.extras.length > 0 && (
        <button
          class={given > 0 ? "control primary" : "control"}
          aria-expanded={showsExtras.value}
          title={words.forNextRoll}
          onClick={() => (showsExtras.value = !showsExtras.value)}
        >
          {given > 0 ? `${words.options} (${given})` : words.options}
        </button>
      )}
    </>
  );
}

export function RollExtras({ menu, view }: { menu: PlayMenu; view: SheetView }): JSX.Element | null {
  if (!showsExtras.value || menu.extras.length === 0) return null;
  const abilities = view.sections.flatMap((section) => section.abilities);
  const offerLabel = (key: string, offer: string): string =>
    (key === "mode" ? words.modes[offer] : key === "with" && abilities.find(({ id }) => id === offer)?.label) || offer;
  return (
    <div class="extras" role="group" aria-label={words.forNextRoll}>
      {menu.extras.map(({ key, offers }) => {
        const [label, value] = [words.extras[key] ?? key, extras.value[key] ?? ""];
        const set = (given: string): void => void (extras.value = { ...extras.value, [key]: given });
        const choices = offers.map((offer) => ({ value: offer, label: offerLabel(key, offer) }));
        return (
          <label key={key}>
            <small>{label}</small>
            {offers.length > 0 ? (
              <ChoiceInput {...{ label, value }} choices={[{ value: "", label: "–" }, ...choices]} onChange={set} />
            ) : (
              <input class="control" type="number" value={value} onInput={(event) => set(event.currentTarget.value)} />
            )}
          </label>
        );
      })}
    </div>
  );
}
