import type { JSX } from "preact";
import type { BuilderKit } from "../../api/index.js";
import type { StepOf } from "./parts.js";
import { words } from "./wording.js";

function Kit({ kit }: { kit: BuilderKit }): JSX.Element {
  return (
    <fieldset>
      <legend>
        {kit.label} {!kit.fits && <small>{words.doesNotSuit}</small>}
      </legend>
      {kit.summary && <p class="quiet">{kit.summary}</p>}
      {kit.lines.length > 0 && <p>{kit.lines.join(", ")}</p>}
      {kit.choices.map(({ label, options }) => (
        <p>
          <b>{label}:</b>{" "}
          {options.map((option) => `${option.label} (${option.lines.join(", ")})`).join(` ${words.or} `)}
        </p>
      ))}
    </fieldset>
  );
}

export function GearStep({ step }: StepOf<"startingGear">): JSX.Element {
  if (step.kits.length === 0) return <p class="quiet">{words.nothingOffered}</p>;
  return (
    <>
      <p class="quiet">{words.kitsAreListed}</p>
      {[...new Set(step.kits.map(({ group }) => group))].map((group) => (
        <div key={group ?? ""} class="stack">
          {group !== null && <small>{words.oneOfThese}</small>}
          {step.kits
            .filter((kit) => kit.group === group)
            .map((kit) => (
              <Kit key={kit.id} kit={kit} />
            ))}
        </div>
      ))}
    </>
  );
}
