import type { JSX } from "preact";
import type { BuilderScore } from "../../api/index.js";
import { NumberInput } from "../sheet/value-input.js";
import { AnswerButton, Budget, PlaceInput, type StepOf } from "./parts.js";
import { useSession } from "./session.js";
import { words } from "./wording.js";

function BaseScore({ step, score }: StepOf<"abilities"> & { score: BuilderScore }): JSX.Element | null {
  const { answer } = useSession();
  const { id, label, min, max } = score;
  const base = score.base ?? score.total - score.increase;
  const to = (value: number) => ({ do: "score", step: step.id, id, value }) as const;
  switch (step.method) {
    case "pointBuy":
      return (
        <span class="stepper">
          <AnswerButton gives={to(base - 1)} refusal={score.lower} label={words.lower(label)}>
            −
          </AnswerButton>
          <b>{base}</b>
          <AnswerButton gives={to(base + 1)} refusal={score.raise} label={words.raise(label)}>
            +
          </AnswerButton>
        </span>
      );
    case "manual":
      return <NumberInput label={label} value={base} min={min} max={max} onChange={(value) => answer(to(value))} />;
    case "standardArray":
    case "roll":
      return (
        <PlaceInput
          label={label}
          names={step.values.map(String)}
          place={score.assigned}
          onChange={(value) => answer({ do: "assign", step: step.id, id, value })}
        />
      );
    case "rolls":
      return score.base === null ? null : <small>{words.rolled(score.faces.join(" "), score.base)}</small>;
    case null:
      return null;
  }
}

export function AbilitiesStep({ step }: StepOf<"abilities">): JSX.Element {
  const hasRolled = step.values.length > 0 || step.scores.some(({ faces }) => faces.length > 0);
  return (
    <>
      <div class="row" role="group" aria-label={words.method}>
        {step.methods.map((id) => (
          <AnswerButton key={id} gives={{ do: "method", step: step.id, id }} pressed={id === step.method}>
            {words.methods[id]}
          </AnswerButton>
        ))}
      </div>
      {step.points && <Budget label={words.points} {...step.points} />}
      <div class="row">
        {(step.method === "roll" || step.method === "rolls") && (
          <AnswerButton gives={{ do: "roll", step: step.id }}>{hasRolled ? words.rollAgain : words.roll}</AnswerButton>
        )}
        {step.values.map((value, place) => (
          <span class={step.scores.some(({ assigned }) => assigned === place) ? "chip used" : "chip"}>{value}</span>
        ))}
      </div>
      {step.scores.map((score) => (
        <div key={score.id} class="rating">
          <span>{score.label}</span>
          <BaseScore step={step} score={score} />
          <small class="increase">{score.increase !== 0 && `${score.increase > 0 ? "+" : ""}${score.increase}`}</small>
          <b class="total">{score.total}</b>
        </div>
      ))}
    </>
  );
}
