import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { WoundTrackView } from "../../api/index.js";
import { WoundMark } from "../widgets/icons.js";
import { FigureButton } from "./figure.js";
import { useSheet } from "./scope.js";
import { words } from "./wording.js";

export function Wounds({ track }: { track: WoundTrackView }): JSX.Element {
  const { act } = useSheet();
  const { id, label, boxes, marked, overflow, penalty, kinds, indexed } = track;
  const [chosenKind, chooseKind] = useState("");
  const kind = (kinds.find((each) => each.id === chosenKind) ?? kinds[0])?.id ?? "";
  return (
    <div class="wounds" role="group" aria-label={label}>
      <div class="row">
        <span>{label}</span>
        {overflow > 0 && <small class="bad">{words.overflow(overflow)}</small>}
        <span class="row end">
          <small>{words.penalty}</small>
          <span class={penalty < 0 ? "bad" : undefined}>
            <FigureButton of={{ liveTrack: id, read: "penalty" }} label={words.penaltyOf(label)} text={`${penalty}`} />
          </span>
          <FigureButton of={{ liveTrack: id }} label={label} text={`${marked}/${boxes.length}`} />
        </span>
      </div>
      <ol>
        {boxes.map((each, box) => {
          const name = each.penalty === null ? words.box(box + 1) : `${words.box(box + 1)}, ${each.label}`;
          return (
            <li class={each.penalty === null ? undefined : "level"}>
              <button
                class="box"
                aria-label={each.mark ? `${name}: ${each.mark.label}` : name}
                aria-pressed={each.mark !== null}
                title={`${each.label}: ${each.mark ? words.clickToHeal : words.clickToMark}`}
                onClick={() => act({ kind: "box", id, box, value: kind })}
              >
                {each.mark && <WoundMark rank={each.mark.rank} />}
              </button>
              <small aria-hidden="true">{each.label}</small>
              {each.penalty !== null && <small>{each.penalty}</small>}
            </li>
          );
        })}
      </ol>
      <div class="row options" role="group" aria-label={words.markWith}>
        {kinds.length > 1 && <small>{words.markWith}</small>}
        {kinds.length > 1 &&
          kinds.map((each, rank) => (
            <button class="option" aria-pressed={each.id === kind} onClick={() => chooseKind(each.id)}>
              <WoundMark rank={rank} />
              {each.label}
            </button>
          ))}
        {!indexed && marked === boxes.length && (
          <button class="control end" onClick={() => act({ kind: "wound", id, value: kind })}>
            {words.oneMoreWound}
          </button>
        )}
      </div>
    </div>
  );
}
