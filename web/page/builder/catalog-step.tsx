import type { JSX } from "preact";
import type { BuilderEntry } from "../../api/index.js";
import { Folded } from "../widgets/folded.js";
import { PickCard, type StepOf } from "./parts.js";
import { words } from "./wording.js";

export function CatalogStep({ step }: StepOf<"catalog">): JSX.Element {
  const counting = step.entries.filter(({ picked, refusal }) => picked && !refusal).length;
  if (step.entries.length === 0) return <p class="quiet">{words.nothingOffered}</p>;

  const drawGroups = (shown: readonly BuilderEntry[]): JSX.Element[] =>
    [...new Set(shown.map(({ group }) => group))].map((group) => (
      <div key={group ?? ""} class={group === null ? "options" : "options exclusive"}>
        {group !== null && <small>{words.oneOfThese}</small>}
        {shown
          .filter((entry) => entry.group === group)
          .map((entry) => (
            <PickCard
              key={entry.id}
              gives={{ do: entry.picked ? "unpick" : "pick", step: step.id, id: entry.id }}
              entry={entry}
              picked={entry.picked}
              gifts={entry.gives}
            />
          ))}
      </div>
    ));
  return (
    <>
      <p class="quiet">{step.takesAll ? words.takesAll : words.picked(counting, step.wanted, step.allowed)}</p>
      <Folded
        label={step.label}
        items={step.entries}
        textOf={({ label, summary }) => `${label} ${summary}`}
        render={drawGroups}
      />
    </>
  );
}
