import type { JSX } from "preact";
import type { BuilderChoice } from "../../api/index.js";
import { Folded } from "../widgets/folded.js";
import { AnswerButton, PickCard } from "./parts.js";
import { words } from "./wording.js";

interface OptionProps {
  choice: string;
  wanted: number;
  option: BuilderChoice["options"][number];
}

function Option({ choice, wanted, option }: OptionProps): JSX.Element {
  const { id, label, chosen, refusal } = option;
  return (
    <>
      <AnswerButton
        gives={{ do: chosen > 0 ? "unchoose" : "choose", choice, id }}
        pressed={chosen > 0}
        refusal={chosen > 0 ? null : refusal}
      >
        {chosen > 1 ? `${label} ×${chosen}` : label}
      </AnswerButton>
      {chosen > 0 && wanted > 1 && !refusal && (
        <AnswerButton gives={{ do: "choose", choice, id }} label={words.again(label)}>
          +
        </AnswerButton>
      )}
    </>
  );
}

function Entries({ choice }: { choice: BuilderChoice }): JSX.Element {
  return (
    <Folded
      label={`${choice.source}: ${choice.gives}`}
      items={choice.options}
      textOf={({ label, summary }) => `${label} ${summary}`}
      render={(shown) => (
        <div class="options">
          {shown.map(({ id, label, summary, chosen, refusal }) => (
            <PickCard
              key={id}
              gives={{ do: chosen > 0 ? "unchoose" : "choose", choice: choice.id, id }}
              entry={{ label, summary, price: null, refusal: chosen > 0 ? null : refusal }}
              picked={chosen > 0}
            />
          ))}
        </div>
      )}
    />
  );
}

/** What a pick or a step leaves for the player to choose. */
export function Choice({ choice }: { choice: BuilderChoice }): JSX.Element {
  const chosen = choice.options.reduce((sum, option) => sum + option.chosen, 0);
  const what = choice.replacement ? words.replacement : words.choiceOf[choice.of];
  return (
    <fieldset>
      <legend>
        {choice.source}: {what} ({choice.gives}) <small>{words.of(chosen, choice.wanted)}</small>
      </legend>
      {choice.of === "entries" ? (
        <Entries choice={choice} />
      ) : (
        <div class="row">
          {choice.options.map((option) => (
            <Option key={option.id} choice={choice.id} wanted={choice.wanted} option={option} />
          ))}
        </div>
      )}
    </fieldset>
  );
}
