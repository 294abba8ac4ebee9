// What the steps have in common.
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { BuilderAnswer, BuilderRemark, BuilderStep } from "../../api/index.js";
import { ChoiceInput } from "../sheet/value-input.js";
import { useSession } from "./session.js";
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

/** A button that gives an answer. When the answer is not allowed, it stays focusable and says why when pressed. */
export function AnswerButton({ gives, refusal, label, pressed, children, ...rest }: AnswerButtonProps): JSX.Element {
  const { answer } = useSession();
  const button = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const element = button.current;
    // Some buttons disappear once pressed. Keep the focus inside the builder.
    return () => {
      if (element === document.activeElement) element?.closest(".wizard")?.querySelector("h3")?.focus();
    };
  }, []);
  return (
    <button
      ref={button}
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

interface BudgetProps {
  label: string;
  left: number;
  budget: number;
  credit?: number;
}

export function Budget({ label, left, budget, credit = 0 }: BudgetProps): JSX.Element {
  const share = left > 0 ? Math.min(1, left / (budget + credit)) : 0;
  return (
    <div class={left < 0 ? "countdown overspent" : "countdown"} role="status" aria-label={label}>
      <span>{label}</span>
      <strong>{words.left(left, credit > 0 ? [budget, credit] : [budget])}</strong>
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

interface PickCardProps {
  gives: BuilderAnswer;
  entry: { label: string; summary: string; price: number | null; refusal: BuilderRemark | null };
  /** Absent on a card that adds a copy each time. */
  picked?: boolean;
  gifts?: string[];
}

export function PickCard({ gives, entry, picked, gifts = [] }: PickCardProps): JSX.Element {
  const { label, summary, price, refusal } = entry;
  return (
    <AnswerButton
      class={picked && refusal ? "pick-card idle" : "pick-card"}
      gives={gives}
      pressed={picked}
      refusal={picked ? null : refusal}
    >
      <span class="row">
        <strong>{label}</strong> <Price points={price} />
      </span>
      {summary && <span> {summary} </span>}
      {gifts.length > 0 && <span class="gifts">{gifts.join(" · ")}</span>} <Why remark={refusal} />
    </AnswerButton>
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
