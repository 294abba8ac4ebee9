import type { JSX } from "preact";
import type { AbilityView, ListView, RowView, SectionView, SheetView, SkillView } from "../../api/index.js";
import { LiveValues } from "./live.js";
import "./sheet.css";

function Ability({ ability }: { ability: AbilityView }): JSX.Element {
  return (
    <li>
      <small>{ability.label}</small>
      <b>{ability.text}</b>
      {ability.score !== ability.modifier && <small>{ability.score}</small>}
    </li>
  );
}

const untrainedNotes: Record<SkillView["untrained"], (skill: SkillView) => string> = {
  normal: () => "",
  add: ({ parts }) => `untrained ${parts.untrained < 0 ? "" : "+"}${parts.untrained}`,
  harder: () => "untrained: harder",
  refuse: () => "untrained: cannot try",
};

function Skill({ skill }: { skill: SkillView }): JSX.Element {
  const notes = [
    skill.ability,
    skill.trained && skill.tier.label,
    untrainedNotes[skill.untrained](skill),
    skill.cap !== null && skill.number < skill.uncapped && `capped from ${skill.uncapped}`,
  ];
  return (
    <div class={skill.trained ? "trained" : undefined}>
      <dt>
        {skill.label} <small>{notes.filter(Boolean).join(" · ")}</small>
      </dt>
      <dd>{skill.text}</dd>
    </div>
  );
}

function Skills({ title, skills }: { title: string; skills: SkillView[] }): JSX.Element | null {
  if (skills.length === 0) return null;
  return (
    <div>
      <h4>{title}</h4>
      <dl class="values">
        {skills.map((skill) => (
          <Skill skill={skill} />
        ))}
      </dl>
    </div>
  );
}

function Row({ list, row, hasChecks }: { list: ListView; row: RowView; hasChecks: boolean }): JSX.Element {
  return (
    <tr>
      {row.cells.map(({ value, text }, column) => (
        <td>{list.columns[column]?.id === list.markColumn ? value === true && "✓" : text}</td>
      ))}
      {hasChecks && <td>{row.checks.map(({ label, text }) => (label ? `${label} ${text}` : text)).join(", ")}</td>}
    </tr>
  );
}

function List({ list }: { list: ListView }): JSX.Element {
  const hasChecks = list.rows.some(({ checks }) => checks.length > 0);
  return (
    <div class="scrolls">
      <h4>
        {list.label} {list.rows.length === 0 && <small>(empty)</small>}
      </h4>
      {list.rows.length > 0 && (
        <table class="grid" aria-label={list.label}>
          <thead>
            <tr>
              {list.columns.map(({ label }) => (
                <th>{label}</th>
              ))}
              {hasChecks && <th>Check</th>}
            </tr>
          </thead>
          {Array.from(
            Map.groupBy(list.rows, ({ heading }) => heading),
            ([heading, rows]) => (
              <tbody>
                {heading && (
                  <tr>
                    <th colSpan={list.columns.length}>{heading}</th>
                  </tr>
                )}
                {rows.map((row) => (
                  <Row list={list} row={row} hasChecks={hasChecks} />
                ))}
              </tbody>
            ),
          )}
        </table>
      )}
    </div>
  );
}

function Section({ section }: { section: SectionView }): JSX.Element {
  const values = [...section.fields, ...section.derived];
  return (
    <section class="sheet-section stack">
      {section.label && <h3>{section.label}</h3>}
      {section.abilities.length > 0 && (
        <ul class="abilities">
          {section.abilities.map((ability) => (
            <Ability ability={ability} />
          ))}
        </ul>
      )}
      <Skills title="Skills" skills={section.skills} />
      <Skills title="Saves" skills={section.saves} />
      {values.length > 0 && (
        <dl class="values">
          {values.map(({ label, text }) => (
            <div>
              <dt>{label}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
      )}
      {section.lists.map((list) => (
        <List list={list} />
      ))}
    </section>
  );
}

export function Sheet({ sheet }: { sheet: SheetView }): JSX.Element {
  return (
    <article class="stack" aria-label={`Sheet of ${sheet.name}`}>
      <LiveValues sheet={sheet} />
      {sheet.sections.map((section) => (
        <Section section={section} />
      ))}
      {sheet.rests.length > 0 && <p class="quiet">Rests: {sheet.rests.map(({ label }) => label).join(", ")}</p>}
    </article>
  );
}
