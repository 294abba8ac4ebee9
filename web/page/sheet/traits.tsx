// Abilities, skills and saves: the name rolls, and the number explains itself.
import type { JSX } from "preact";
import type { AbilityView, SkillView } from "../../api/index.js";
import { Folded, labelOf } from "../widgets/folded.js";
import { CheckFigure, FigureButton } from "./figure.js";
import { RollButton } from "./rolling.js";
import { type Editing, useSheet, withEntry } from "./scope.js";
import { ChoiceInput, NumberInput } from "./value-input.js";
import { words } from "./wording.js";

function Ability({ ability }: { ability: AbilityView }): JSX.Element {
  const { edit } = useSheet();
  const { id, label, score, modifier, text, min, max, computed } = ability;
  return (
    <li>
      <RollButton class="bare roll" rolled={{ subject: "ability", id }} label={label}>
        {label}
      </RollButton>
      <CheckFigure of={{ abilityMod: id }} label={label} text={text} number={modifier} inPlay={ability.inPlay} />
      {edit && !computed ? (
        <NumberInput
          {...{ label, min, max }}
          value={ability.ownScore}
          onChange={(value) => edit.change(withEntry(edit.build, "abilities", id, value))}
        />
      ) : (
        score !== modifier && (
          <small>
            <FigureButton of={{ abilityScore: id }} label={words.scoreOf(label)} text={`${score}`} />
          </small>
        )
      )}
    </li>
  );
}

export function Abilities({ abilities }: { abilities: AbilityView[] }): JSX.Element | null {
  if (abilities.length === 0) return null;
  return (
    <ul class="abilities">
      {abilities.map((ability) => (
        <Ability key={ability.id} ability={ability} />
      ))}
    </ul>
  );
}

type Part = "skills" | "saves";

function notesOn(skill: SkillView): string {
  return [
    skill.ability,
    skill.trained && skill.tier.label,
    skill.untrained !== "normal" && words.untrained[skill.untrained],
    skill.cap !== null && skill.number < skill.uncapped && words.cappedFrom(skill.uncapped),
  ]
    .filter(Boolean)
    .join(" · ");
}

function Training({ part, skill, edit }: { part: Part; skill: SkillView; edit: Editing }): JSX.Element {
  const { view } = useSheet();
  const { id, label, tier, parts } = skill;
  const tiers = part === "skills" ? view.skillTiers : view.saveTiers;
  const offered = tiers.some((each) => each.id === tier.id) ? tiers : [tier, ...tiers];
  return (
    <span class="training">
      <ChoiceInput
        label={words.trainingOf(label)}
        value={tier.id}
        choices={offered.map((each) => ({ value: each.id, label: each.label }))}
        onChange={(chosen) => edit.change(withEntry(edit.build, part, id, chosen))}
      />
      <NumberInput
        label={words.bonusOf(label)}
        value={parts.bonus}
        {...view.bonusRange}
        onChange={(bonus) => edit.change(withEntry(edit.build, "bonuses", id, bonus))}
      />
    </span>
  );
}

function Practice({ skill, percent }: { skill: SkillView; percent: number }): JSX.Element {
  const { view, act } = useSheet();
  return (
    <span class="training">
      <NumberInput
        label={`${view.practiceLabel ?? words.practice}: ${skill.label}`}
        value={percent}
        min={0}
        max={99}
        onChange={(to) => act({ kind: "practice", id: skill.id, to })}
      />
      %
    </span>
  );
}

function Skill({ part, skill }: { part: Part; skill: SkillView }): JSX.Element {
  const { edit } = useSheet();
  const { id, label, trained, text, number, rank, practice } = skill;
  const isSave = part === "saves";
  const of = isSave ? { saveMod: id } : { skillMod: id };
  return (
    <li class={trained ? "line trained" : "line"}>
      <span class="skill-name">
        <RollButton class="bare roll" rolled={{ subject: isSave ? "save" : "skill", id }} label={label}>
          {label}
        </RollButton>
        {!edit && <small>{notesOn(skill)}</small>}
      </span>
      {edit && <Training part={part} skill={skill} edit={edit} />}
      {!edit && practice !== null && <Practice skill={skill} percent={practice} />}
      {rank === null ? (
        <CheckFigure {...{ of, label, text, number }} inPlay={skill.inPlay} />
      ) : (
        <FigureButton {...{ of, label }} text={rank} />
      )}
    </li>
  );
}

export function Skills({
  part,
  skills,
  titled,
}: {
  part: Part;
  skills: SkillView[];
  titled: boolean;
}): JSX.Element | null {
  if (skills.length === 0) return null;
  return (
    <div>
      {titled && <h4>{words[part]}</h4>}
      <Folded
        label={words[part]}
        items={skills}
        textOf={labelOf}
        pageSize={40}
        render={(shown) => (
          <ul aria-label={words[part]}>
            {shown.map((skill) => (
              <Skill key={skill.id} part={part} skill={skill} />
            ))}
          </ul>
        )}
      />
    </div>
  );
}
