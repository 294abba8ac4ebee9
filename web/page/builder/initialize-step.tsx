import type { JSX } from "preact";
import { AnswerButton, type StepOf } from "./parts.js";
import { words } from "./wording.js";

export function InitializeStep({ step }: StepOf<"initialize">): JSX.Element {
  return (
    <>
      {step.writes.map(({ id, label, now, value }) => (
        <div key={id} class="question">
          <span>{label}</span>
          <span>
            {value === null ? <small>{words.leftAlone}</small> : <b>{value}</b>}{" "}
            {now !== value && now !== "" && <small>{words.nowIs(now)}</small>}
          </span>
        </div>
      ))}
      <div class="row">
        <AnswerButton gives={{ do: "confirm", step: step.id }}>
          {step.confirmed ? words.confirmAgain : words.confirm}
        </AnswerButton>
      </div>
    </>
  );
}
