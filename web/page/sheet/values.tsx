// Fields and derived values.
import type { JSX } from "preact";
import type { DerivedView, FieldView, Figure, Scalar, ValueRules } from "../../api/index.js";
import { Folded, labelOf } from "../widgets/folded.js";
import { FigureButton } from "./figure.js";
import { useSheet, withEntry } from "./scope.js";
import { ValueInput } from "./value-input.js";
import { words } from "./wording.js";

interface ReadingProps {
  rules: ValueRules;
  value: Scalar | null;
  text: string;
  /** Asked for when the value is a number. */
  figure: Figure;
  label?: string;
}

/** A field or a cell, for reading. */
export function Reading({ rules, value, text, figure, label = rules.label }: ReadingProps): JSX.Element {
  if (text === "") return <span class="quiet">–</span>;
  if (rules.type === "number") return <FigureButton of={figure} label={label} text={text} />;
  if (typeof value === "boolean") return <b>{value ? words.yes : words.no}</b>;
  return <b class="written">{text}</b>;
}

function Field({ field }: { field: FieldView }): JSX.Element {
  const { edit } = useSheet();
  const { id, label, type, value, text, computed } = field;
  const isWide = type === "longtext" || (type === "text" && edit !== undefined);
  return (
    <li class={isWide ? "line wide" : "line"}>
      <span>{label}</span>
      {edit && !computed ? (
        <ValueInput
          rules={field}
          value={value}
          onChange={(to) => edit.change(withEntry(edit.build, "fields", id, to))}
        />
      ) : (
        <Reading rules={field} value={value} text={text} figure={{ field: id }} />
      )}
    </li>
  );
}

export function Fields({ fields }: { fields: FieldView[] }): JSX.Element | null {
  if (fields.length === 0) return null;
  return (
    <Folded
      label={words.fields}
      items={fields}
      textOf={labelOf}
      render={(shown) => (
        <ul>
          {shown.map((field) => (
            <Field key={field.id} field={field} />
          ))}
        </ul>
      )}
    />
  );
}

export function DerivedValues({ values }: { values: DerivedView[] }): JSX.Element | null {
  if (values.length === 0) return null;
  return (
    <Folded
      label={words.derived}
      items={values}
      textOf={labelOf}
      pageSize={24}
      render={(shown) => (
        <ul class="tiles">
          {shown.map(({ id, label, text }) => (
            <li key={id}>
              <FigureButton of={{ derived: id }} label={label} text={text} />
              <small>{label}</small>
            </li>
          ))}
        </ul>
      )}
    />
  );
}
