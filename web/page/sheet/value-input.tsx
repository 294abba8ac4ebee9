import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Scalar, ValueRules } from "../../api/index.js";
import { dismissError, notifyError } from "../widgets/notice.js";
import { Suggestions } from "./suggestions.js";
import { words } from "./wording.js";
import "./inputs.css";

interface NumberInputProps {
  label: string;
  value: number;
  min: number;
  max: number;
  integer?: boolean;
  disabled?: boolean;
  onChange: (value: number) => void;
}

/** The number in the box, or `null` after showing why it is refused. */
export function numberIn({ validity, value, valueAsNumber, ariaLabel, title }: HTMLInputElement): number | null {
  if (validity.valid) return valueAsNumber;
  notifyError(words.numberRefused(ariaLabel ?? "", value, title));
  return null;
}

/** What is typed counts only on Enter or on leaving the box, so that the 4 of 45 is never stored. */
export function NumberInput(props: NumberInputProps): JSX.Element {
  const { label, value, min, max, integer = true, disabled, onChange } = props;
  /** A refused text stays in the box until it is corrected, or the value changes in some other way. */
  const [typed, setTyped] = useState<{ text: string; over: number } | null>(null);

  function commit(box: HTMLInputElement): void {
    const number = numberIn(box);
    if (number === null) return;
    setTyped(null);
    dismissError();
    onChange(number);
  }

  /** Typing the shown number again fires no change event, but it repairs a stored value of the wrong type. */
  function commitRetyped(box: HTMLInputElement): void {
    if (typed && box.valueAsNumber === value) commit(box);
  }

  function takeKey(event: KeyboardEvent & { currentTarget: HTMLInputElement }): void {
    if (event.key === "Enter") commitRetyped(event.currentTarget);
    if (event.key !== "Escape" || !typed) return;
    event.preventDefault();
    setTyped(null);
    dismissError();
  }

  return (
    <input
      class="control number"
      type="number"
      required
      aria-label={label}
      title={integer ? words.wholeLimits(min, max) : words.limits(min, max)}
      // The browser counts steps from `min`.
      min={integer ? Math.ceil(min) : min}
      max={max}
      step={integer ? 1 : "any"}
      disabled={disabled}
      value={typed?.over === value ? typed.text : value}
      onInput={({ currentTarget }) => setTyped({ text: currentTarget.value, over: value })}
      onChange={({ currentTarget }) => commit(currentTarget)}
      onBlur={({ currentTarget }) => commitRetyped(currentTarget)}
      onKeyDown={takeKey}
    />
  );
}

interface ChoiceInputProps {
  label: string;
  value: string;
  choices: { value: string; label: string }[];
  onChange: (value: string) => void;
}

export function ChoiceInput({ label, value, choices, onChange }: ChoiceInputProps): JSX.Element {
  return (
    <select class="control" aria-label={label} value={value} onChange={(event) => onChange(event.currentTarget.value)}>
      {choices.every((choice) => choice.value !== value) && <option value={value}>{value}</option>}
      {choices.map((choice) => (
        <option value={choice.value}>{choice.label}</option>
      ))}
    </select>
  );
}

interface ValueInputProps {
  rules: ValueRules;
  value: Scalar | undefined;
  onChange: (value: Scalar) => void;
}

/** The input for a field or a cell. */
export function ValueInput({ rules, value = rules.blank, onChange }: ValueInputProps): JSX.Element {
  const { label } = rules;
  switch (rules.type) {
    case "number":
      return <NumberInput {...rules} value={Number(value)} onChange={onChange} />;
    case "enum":
      return <ChoiceInput label={label} value={String(value)} choices={rules.values} onChange={onChange} />;
    case "boolean":
      return (
        <input
          type="checkbox"
          aria-label={label}
          checked={value === true}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      );
    default: {
      const text = {
        class: "control",
        "aria-label": label,
        maxLength: rules.maxLength,
        placeholder: rules.type === "dice" ? rules.example : undefined,
        value: String(value),
        onInput: ({ currentTarget }: { currentTarget: { value: string } }) => onChange(currentTarget.value),
      };
      if (rules.type === "longtext") return <textarea {...text} />;
      return (
        <span class="text-input">
          <input {...text} />
          {rules.type === "text" && (rules.suggestions.length > 0 || rules.pick !== null) && (
            <Suggestions {...rules} text={String(value)} onChange={onChange} />
          )}
        </span>
      );
    }
  }
}
