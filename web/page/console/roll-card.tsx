import type { JSX } from "preact";
import type { CheckResult, CheckSetup, Die, NumberPart, RollCard } from "../../api/index.js";

export const resultNames: Record<CheckResult, string> = {
  critical_success: "Critical success",
  success: "Success",
  failure: "Failure",
  critical_failure: "Critical failure",
};

const partNames: Record<NumberPart["kind"], string> = {
  ability: "ability",
  "check-add": "check bonus",
  training: "training",
  rating: "rating",
  "free-bonus": "sheet bonus",
  untrained: "untrained",
  cap: "cap",
  penalty: "wound penalty",
  adjustment: "sheet adjustment",
  bonus: "situation",
  bought: "bought",
  limit: "pool limit",
  divided: "divided",
  difficulty: "difficulty",
};

const numberNames: Record<CheckSetup["kind"], string> = {
  "dice-sum": "Modifier",
  "dice-pool": "Dice",
  "dice-highest": "Dice",
  "roll-against": "Target",
  "symbol-pool": "Number",
};

export function NumberParts({ setup }: { setup: CheckSetup }): JSX.Element {
  return (
    <ul class="row parts" aria-label="Parts of the number">
      <li>
        {numberNames[setup.kind]} <b>{setup.number}</b>
      </li>
      {setup.parts.map(({ kind, value, label }) => (
        <li class="chip">
          <b class={value < 0 ? "bad" : undefined}>{value < 0 ? value : `+${value}`}</b> {partNames[kind]}
          {label && <span class="quiet"> {label}</span>}
        </li>
      ))}
    </ul>
  );
}

function DieView({ die, symbolic }: { die: Die; symbolic: boolean }): JSX.Element {
  const earlier = die.earlierFaces.length > 0 ? [`first ${die.earlierFaces.join(", ")}`] : [];
  const description = [die.label || `d${die.sides}`, ...die.marks, ...earlier].join(", ");
  return (
    <li class={["die", ...die.marks].join(" ")} title={description}>
      {symbolic ? die.symbols.join(" ") || "blank" : (die.worth ?? die.face)}
    </li>
  );
}

function against({ kind, dc, threshold, step }: RollCard): string {
  const need = kind === "symbol-pool" ? `against ${dc} opposing` : `against ${dc}`;
  return `${need}${step && ` (${step})`}${threshold === null ? "" : `, each die at ${threshold}`}`;
}

export function RollCardView({ roll }: { roll: RollCard }): JSX.Element {
  return (
    <div class={`roll-card ${roll.result}`} role="group" aria-label="Roll">
      <div class="row">
        <b>
          {roll.who} · {roll.label}
          {roll.override && ` (${roll.override})`}
        </b>
        <b class="result end">
          {roll.band && `${roll.band.label} · `}
          {resultNames[roll.result]}
          {roll.marked.success && " · critical success mark"}
          {roll.marked.failure && " · critical failure mark"}
        </b>
      </div>
      <div class="row">
        <ul class="row dice" aria-label="Dice">
          {roll.dice.map((die) => (
            <DieView die={die} symbolic={roll.kind === "symbol-pool"} />
          ))}
        </ul>
        <span>
          = <b>{roll.total}</b> <span class="quiet">{against(roll)}</span>
        </span>
      </div>
      <NumberParts setup={roll} />
      {roll.band?.text && <p>{roll.band.text}</p>}
      {roll.notices.map(({ message }) => (
        <p class="caution">{message}</p>
      ))}
    </div>
  );
}
