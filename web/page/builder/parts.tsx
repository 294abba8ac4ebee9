// What the steps have in common.
import type { ComponentChildren, JSX } from "preact";
import type { BuilderAnswer, BuilderRemark, BuilderStep } from "../../api/index.js";
import { ChoiceInput } from "../sheet/value-input.js";
import { answer } from "./session.js";
import { words } from "./wording.js";

export type StepOf<Kind> = { step: Extract<BuilderStep, { kind: Kind }> };

interface AnswerButtonProps {
  gives: BuilderAnswer;
  refusal?: BuilderRemark | null;
  label?: string;
  pressed?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A refused one keeps the keyboard, and says why when it is pressed. */
export function AnswerButton({ gives, refusal, label, pressed, children, ...rest }: AnswerButtonProps): JSX.Element {
  return (
    <button
      class={rest.class ?? "control"}
      aria-label={label}
      aria-pressed={pressed}
      aria-disabled={Boolean(refusal)}
      title={refusal?.message}
      onClick={() => answer(gives)}
    >
      {children}
    </button>
  );
}

export function Why({ remark }: { remark: BuilderRemark | null | undefined }): JSX.Element | null {
  return remark ? <small class="why">{remark.message}</small> : null;
}

export function Budget({ label, left, budget }: { label: string; left: number; budget: number }): JSX.Element {
  const share = budget > 0 ? Math.min(1, Math.max(0, left / budget)) : 0;
  return (
    <div class={left < 0 ? "countdown overspent" : "countdown"} role="status" aria-label={label}>
      <span>{label}</span>
      <strong>{words.left(left, budget)}</strong>
      <i style={{ width: `${100 * share}%` }} />
    </div>
  );
}

export function Price({ points }: { points: number | null }): JSX.Element | null {
  if (points === null) return null;
  return (
    <span class={points < 0 ? "price earns" : "price"}>{points < 0 ? words.earns(-points) : words.costs(points)}</span>
  );
}

export function RestoreButton({ target, label }: { target: string; label: string }): JSX.Element {
  return (
    <AnswerButton class="link" gives={{ do: "restore", id: target }} label={`${words.restore}: ${label}`}>
      {words.restore}
    </AnswerButton>
  );
}

interface PlaceInputProps {
  label: string;
  names: string[];
  place: number | null;
  onChange: (place: number | null) => void;
}

/** One of several places, or none. */
export function PlaceInput({ label, names, place, onChange }: PlaceInputProps): JSX.Element {
  return (
    <ChoiceInput
      label={label}
      value={String(place ?? "")}
      choices={[{ value: "", label: "—" }, ...names.map((name, at) => ({ value: String(at), label: name }))]}
      onChange={(value) => onChange(value === "" ? null : Number(value))}
    />
  );
}
