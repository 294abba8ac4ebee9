import type { JSX } from "preact";
import { Folded, labelOf } from "../widgets/folded.js";
import { AnswerButton, type StepOf } from "./parts.js";
import { words } from "./wording.js";

export function MarkStep({ step }: StepOf<"mark">): JSX.Element {
  if (step.offered.length === 0) return <p class="quiet">{words.nothingOffered}</p>;
  const count = step.offered.filter(({ marked }) => marked).length;
  return (
    <fieldset>
      <legend>
        {step.column} <small>{words.of(count, step.allowed)}</small>
      </legend>
      <Folded
        label={step.label}
        items={step.offered}
        textOf={labelOf}
        render={(shown) => (
          <div class="row">
            {shown.map(({ id, label, marked, refusal }) => (
              <AnswerButton
                key={id}
                gives={{ do: marked ? "unmark" : "mark", step: step.id, id }}
                pressed={marked}
                refusal={refusal}
              >
                {label}
              </AnswerButton>
            ))}
          </div>
        )}
      />
    </fieldset>
  );
}
