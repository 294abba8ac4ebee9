import type { JSX } from "preact";
import type { BuilderEntry } from "../../api/index.js";
import { Folded } from "../sheet/folded.js";
import { AnswerButton, Price, type StepOf, Why } from "./parts.js";
import { words } from "./wording.js";

function Entry({ step, entry }: { step: string; entry: BuilderEntry }): JSX.Element {
  const { id, label, summary, gives, price, picked, refusal } = entry;
  return (
    <AnswerButton
      class={picked && refusal ? "pick-card idle" : "pick-card"}
      gives={{ do: picked ? "unpick" : "pick", step, id }}
      pressed={picked}
      refusal={picked ? null : refusal}
    >
      <span class="row">
        <strong>{label}</strong> <Price points={price} />
      </span>
      {summary && <span> {summary} </span>}
      {gives.length > 0 && <span class="gifts">{gives.join(" · ")}</span>} <Why remark={refusal} />
    </AnswerButton>
  );
}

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
            <Entry key={entry.id} step={step.id} entry={entry} />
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
