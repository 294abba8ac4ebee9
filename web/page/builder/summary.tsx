import type { JSX } from "preact";
import type { BuilderView, FieldView, RowView } from "../../api/index.js";
import { words } from "./wording.js";

type Fact = [label: string, text: string | number];

const fieldText = ({ value, text }: FieldView): string => (typeof value === "boolean" ? (value ? "✓" : "") : text);
const nameOf = ({ cells }: RowView): string => cells[0]?.text || "—";

function Facts({ title, facts }: { title: string | null; facts: Fact[] }): JSX.Element | null {
  const told = facts.filter(([, text]) => text !== "");
  if (told.length === 0) return null;
  return (
    <div class="stack facts-group">
      {title && <h4>{title}</h4>}
      <dl>
        {told.map(([label, text]) => (
          <div>
            <dt>{label}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

/** The sheet as finishing would leave it, without the skills that nobody has trained. */
export function SheetSoFar({ view }: { view: BuilderView }): JSX.Element {
  return (
    <>
      {view.sheet.sections.map(({ label, fields, abilities, skills, saves, derived, lists }) => (
        <Facts
          title={label}
          facts={[
            ...fields.map((field): Fact => [field.label, fieldText(field)]),
            ...abilities.map((ability): Fact => [ability.label, ability.score]),
            ...[...skills, ...saves]
              .filter(({ trained, parts }) => trained || parts.bonus !== 0)
              .map((skill): Fact => [skill.label, `${skill.tier.label} (${skill.text})`]),
            ...derived.map((value): Fact => [value.label, value.text]),
            ...lists.map((list): Fact => [list.label, list.rows.map(nameOf).join(", ")]),
          ]}
        />
      ))}
      <Facts
        title={null}
        facts={[
          ...view.sheet.pools.map(({ label, value, max }): Fact => [label, `${value}/${max}`]),
          [words.itemAccess, view.itemAccess.join(", ")],
        ]}
      />
    </>
  );
}

export function Summary({ view, onShow }: { view: BuilderView; onShow: (step: string) => void }): JSX.Element {
  const open = view.steps.filter(({ badge }) => badge > 0);
  const isNameless = view.sheet.name.trim() === "";
  return (
    <>
      {isNameless && <p class="caution">{words.nameless}</p>}
      {open.length > 0 && <p class="caution">{words.stillOpen}</p>}
      {open.length === 0 && !isNameless && <p class="good">{words.allDone}</p>}
      {open.map(({ id, label, remarks }) => (
        <p key={id}>
          <button class="link" onClick={() => onShow(id)}>
            {label}
          </button>
          : {remarks.map(({ message }) => message).join(" ")}
        </p>
      ))}
      <SheetSoFar view={view} />
    </>
  );
}
