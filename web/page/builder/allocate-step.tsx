import type { JSX } from "preact";
import type { BuilderGroup, BuilderRating } from "../../api/index.js";
import { Folded, labelOf } from "../widgets/folded.js";
import { AnswerButton, Budget, PlaceInput, RestoreButton, type StepOf } from "./parts.js";
import { useSession } from "./session.js";
import { words } from "./wording.js";

const mostPips = 10;

/** Dots that came with the rating, those bought here, and the room that is left. */
function Pips({ rating, max }: { rating: BuilderRating; max: number }): JSX.Element | null {
  if (max > mostPips) return null;
  const sortOf = (at: number): string => (at < rating.start ? "given" : at < rating.rating ? "bought" : "");
  return (
    <span class="pips" aria-hidden="true">
      {Array.from({ length: max }, (_, at) => (
        <i class={sortOf(at)} />
      ))}
    </span>
  );
}

function Rating({ step, rating, max }: StepOf<"allocate"> & { rating: BuilderRating; max: number }): JSX.Element {
  const { answer } = useSession();
  const { id, label, bought } = rating;
  const to = (value: number) => ({ do: "dots", step: step.id, id, value }) as const;
  return (
    <div class="rating">
      <span>
        {label} <small>{rating.tier}</small> {rating.changedByHand && <RestoreButton target={id} label={label} />}
      </span>
      <Pips rating={rating} max={max} />
      <span class="stepper">
        <AnswerButton gives={to(bought - 1)} refusal={rating.lower} label={words.lower(label)}>
          −
        </AnswerButton>
        <b>{rating.rating}</b>
        <AnswerButton gives={to(bought + 1)} refusal={rating.raise} label={words.raise(label)}>
          +
        </AnswerButton>
      </span>
      {step.annotations && (bought > 0 || rating.note) && (
        <input
          class="control note"
          aria-label={words.noteOn(label)}
          placeholder={words.note}
          value={rating.note}
          onInput={(event) => answer({ do: "note", step: step.id, id, value: event.currentTarget.value })}
        />
      )}
    </div>
  );
}

function Group({ step, group }: StepOf<"allocate"> & { group: BuilderGroup }): JSX.Element {
  const { answer } = useSession();
  return (
    <fieldset>
      <legend>
        {group.label} <small>{words.between(group.min, group.max)}</small>
      </legend>
      {step.priorities.length > 0 && (
        <div class="question">
          <span>{words.priority}</span>
          <PlaceInput
            label={words.priorityOf(group.label)}
            names={step.priorities.map(words.pointCount)}
            place={group.priority}
            onChange={(value) => answer({ do: "priority", step: step.id, id: group.id, value })}
          />
        </div>
      )}
      {group.budget !== null && <Budget label={words.pointsOf(group.label)} left={group.left} budget={group.budget} />}
      <Folded
        label={group.label}
        items={group.ratings}
        textOf={labelOf}
        render={(shown) =>
          shown.map((rating) => <Rating key={rating.id} step={step} rating={rating} max={group.max} />)
        }
      />
    </fieldset>
  );
}

export function AllocateStep({ step }: StepOf<"allocate">): JSX.Element {
  return (
    <>
      {step.groups.map((group) => (
        <Group key={group.id} step={step} group={group} />
      ))}
    </>
  );
}
