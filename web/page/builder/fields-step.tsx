import type { JSX } from "preact";
import { ValueInput } from "../sheet/value-input.js";
import type { StepOf } from "./parts.js";
import { useSession } from "./session.js";
import { words } from "./wording.js";

export function FieldsStep({ step }: StepOf<"fields">): JSX.Element {
  const { answer } = useSession();
  return (
    <>
      {step.fields.map((field) => (
        <div key={field.id} class="question">
          <span>
            {field.label} {field.optional && <small>{words.optional}</small>}
          </span>
          <ValueInput
            rules={field}
            value={field.value}
            onChange={(value) => answer({ do: "field", step: step.id, id: field.id, value })}
          />
        </div>
      ))}
    </>
  );
}
