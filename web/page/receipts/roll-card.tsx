import type { JSX } from "preact";
import type { CheckSetup, Die, RollCard } from "../../api/index.js";
import { influenceNames, markNames, numberNames, partNames, resultNames, rollWords, signText } from "./roll-wording.js";
import "./roll-card.css";

export function NumberParts({ setup }: { setup: CheckSetup }): JSX.Element {
  return (
    <ul class="row parts" aria-label={rollWords.parts}>
      <li>
        {numberNames[setup.kind]} <b>{setup.number}</b>
      </li>
      {setup.parts.map(({ kind, value, label }) => (
        <li class="chip">
          <b class={value < 0 ? "bad" : undefined}>{value < 0 ? value : `+${value}`}</b> {partNames[kind]}
          {label && <span class="quiet"> {label}</span>}
        </li>
      ))}
      {setup.influences.map(
        ({ kind, source, count, sides }) =>
          kind !== "number" && (
            <li class="chip">
              {kind === "dice" && (
                <b class={count < 0 ? "bad" : undefined}>{`${count < 0 ? "" : "+"}${count}d${sides} `}</b>
              )}
              {influenceNames[kind]} <span class="quiet">{source}</span>
            </li>
          ),
      )}
    </ul>
  );
}

function DieView({ die, symbolic }: { die: Die; symbolic: boolean }): JSX.Element {
  const earlier = die.earlierFaces.length > 0 ? [rollWords.earlierFaces(die.earlierFaces.join(", "))] : [];
  const isPlotDie = die.marks.includes("plot");
  const worth = die.worth ?? die.face;
  const description = [
    die.label || rollWords.die(die.sides),
    ...(isPlotDie ? [rollWords.face(die.face)] : []),
    ...die.marks.map((mark) => markNames[mark]),
    ...earlier,
  ].join(", ");
  return (
    <li class={["die", ...die.marks].join(" ")} title={description}>
      {!symbolic && die.label && <small>{die.label} </small>}
      {symbolic ? die.symbols.join(" ") || rollWords.blank : isPlotDie && worth >= 0 ? `+${worth}` : worth}
    </li>
  );
}

function against({ kind, dc, threshold, step }: RollCard): string {
  const need = kind === "symbol-pool" ? rollWords.againstDice(dc) : rollWords.against(dc);
  return `${need}${step && ` (${step})`}${threshold === null ? "" : `, ${rollWords.eachDieAt(threshold)}`}`;
}

/** What the roll shows besides its dice and its result. */
function remarksOn({ signs, shift, groups, pushed }: RollCard): string[] {
  const ofGroups = groups.map(
    ({ label, dice, banes }) =>
      rollWords.groupDice(label, dice) + (banes === null ? "" : `, ${rollWords.banes(banes)}`),
  );
  return [
    ...signs.map(signText),
    ...(shift === 0 ? [] : [rollWords.shifted(shift)]),
    ...ofGroups,
    ...(pushed === null ? [] : [rollWords.pushed(pushed)]),
  ];
}

export function RollCardView({ roll }: { roll: RollCard }): JSX.Element {
  const remarks = remarksOn(roll);
  return (
    <div class={`roll-card ${roll.result}`} role="group" aria-label={rollWords.roll}>
      <div class="row">
        <b>
          {roll.who} · {roll.label}
          {roll.override && ` (${roll.override})`}
        </b>
        <b class="result end">
          {roll.band && `${roll.band.label} · `}
          {resultNames[roll.result]}
          {roll.marked.success && ` · ${rollWords.successMark}`}
          {roll.marked.failure && ` · ${rollWords.failureMark}`}
        </b>
      </div>
      <div class="row">
        <ul class="row dice" aria-label={rollWords.dice}>
          {roll.dice.map((die) => (
            <DieView die={die} symbolic={roll.kind === "symbol-pool"} />
          ))}
        </ul>
        <span>
          {roll.boughtSuccesses > 0 && `${rollWords.bought(roll.boughtSuccesses)} `}= <b>{roll.total}</b>{" "}
          <span class="quiet">{against(roll)}</span>
        </span>
      </div>
      {remarks.length > 0 && <p>{remarks.join(" · ")}</p>}
      <NumberParts setup={roll} />
      {roll.band?.text && <p>{roll.band.text}</p>}
      {roll.notices.map(({ message }) => (
        <p class="caution">{message}</p>
      ))}
    </div>
  );
}
