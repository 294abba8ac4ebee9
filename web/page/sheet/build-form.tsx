// Edits a build, a character's or the party's. The view says what there is to edit, and within which limits.
import type { ComponentChildren, JSX } from "preact";
import type { Build, ListView, Scalar, SectionView, SheetView, SkillView } from "../../api/index.js";
import { ChoiceInput, NumberInput, ValueInput } from "./value-input.js";

type WholeBuild = Required<Build>;
type Row = Record<string, Scalar>;
type Setter = <Part extends keyof WholeBuild>(part: Part, id: string, value: WholeBuild[Part][string]) => void;

interface FormProps {
  view: SheetView;
  build: WholeBuild;
  onChange: (build: WholeBuild) => void;
}

/** An id may be "constructor", which every object inherits. */
function stored<Value>(map: Record<string, Value>, id: string): Value | undefined {
  return Object.hasOwn(map, id) ? map[id] : undefined;
}

function Line({
  label,
  result,
  children,
}: {
  label: string;
  result?: string;
  children?: ComponentChildren;
}): JSX.Element {
  return (
    <div class="form-line">
      <span>{label}</span>
      {children}
      {result !== undefined && <b>{result}</b>}
    </div>
  );
}

function Rows({ list, rows, onChange }: { list: ListView; rows: Row[]; onChange: (rows: Row[]) => void }): JSX.Element {
  const columns = list.columns.filter(({ computed }) => !computed);
  const blankRow = Object.fromEntries(columns.map(({ id, blank }) => [id, blank]));
  return (
    <div class="stack" role="group" aria-label={list.label}>
      <div class="row">
        <h4>{list.label}</h4>
        <button
          class="control end"
          disabled={rows.length >= list.maxItems}
          onClick={() => onChange([...rows, blankRow])}
        >
          Add a row
        </button>
      </div>
      {rows.map((row, index) => (
        <div class="row form-row">
          {columns.map((column) => (
            <label class={column.type}>
              <small>{column.label}</small>
              <ValueInput
                rules={column}
                value={stored(row, column.id)}
                onChange={(value) => onChange(rows.with(index, { ...row, [column.id]: value }))}
              />
            </label>
          ))}
          <button class="control" aria-label="Remove the row" onClick={() => onChange(rows.toSpliced(index, 1))}>
            ×
          </button>
        </div>
      ))}
    </div>
  );
}

function SectionForm({ section, view, build, onChange }: FormProps & { section: SectionView }): JSX.Element {
  const set: Setter = (part, id, value) => onChange({ ...build, [part]: { ...build[part], [id]: value } });

  const training = (part: "skills" | "saves", { id, label, tier, parts, text }: SkillView): JSX.Element => (
    <Line key={id} label={label} result={text}>
      <ChoiceInput
        label={`${label} training`}
        value={tier.id}
        choices={view[part === "skills" ? "skillTiers" : "saveTiers"].map((offered) => ({
          ...offered,
          value: offered.id,
        }))}
        onChange={(chosen) => set(part, id, chosen)}
      />
      <NumberInput
        label={`${label} bonus`}
        value={parts.bonus}
        {...view.bonusRange}
        onChange={(bonus) => set("bonuses", id, bonus)}
      />
    </Line>
  );

  return (
    <section class="sheet-section stack">
      {section.label && <h3>{section.label}</h3>}
      {section.abilities.map(({ id, label, score, min, max, computed, text }) => (
        <Line key={id} label={label} result={text}>
          <NumberInput
            {...{ label, min, max }}
            value={score}
            disabled={computed}
            onChange={(value) => set("abilities", id, value)}
          />
        </Line>
      ))}
      {section.skills.map((skill) => training("skills", skill))}
      {section.saves.map((save) => training("saves", save))}
      {section.fields.map((field) => (
        <Line key={field.id} label={field.label} result={field.computed ? field.text : undefined}>
          {!field.computed && (
            <ValueInput
              rules={field}
              value={stored(build.fields, field.id)}
              onChange={(value) => set("fields", field.id, value)}
            />
          )}
        </Line>
      ))}
      {section.lists.map((list) => (
        <Rows
          key={list.id}
          list={list}
          rows={stored(build.lists, list.id) ?? []}
          onChange={(rows) => set("lists", list.id, rows)}
        />
      ))}
    </section>
  );
}

export function BuildForm(props: FormProps): JSX.Element {
  return (
    <div class="stack build-form" role="form" aria-label={`Edit ${props.view.name}`}>
      {props.view.sections.map((section) => (
        <SectionForm key={section.id} section={section} {...props} />
      ))}
    </div>
  );
}
