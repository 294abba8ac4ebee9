import type { JSX } from "preact";
import { AnswerButton, type StepOf } from "./parts.js";
import { words } from "./wording.js";

export function RollStep({ step }: StepOf<"roll">): JSX.Element {
  return (
    <>
      {step.rolls.map(({ id, label, target, dice, made, refusal }) => {
        const action = made ? words.rollAgain : words.roll;
        return (
          <div key={id} class="row">
            <span>
              {label} <small>{dice}</small>
            </span>
            <span role="status">
              {made && (
                <>
                  <small>
                    {words.rolled(made.sets.map((faces) => faces.join(" ")).join(" / "), made.total)}
                    {made.gained !== null && `, ${words.gained(made.gained)}`}
                  </small>{" "}
                  <b>
                    {target}: {made.written}
                  </b>
                </>
              )}
            </span>
            <AnswerButton
              class="control end"
              gives={{ do: "roll", step: step.id, id }}
              refusal={refusal}
              label={`${action}: ${label}`}
            >
              {action}
            </AnswerButton>
          </div>
        );
      })}
    </>
  );
}
