import type { JSX } from "preact";
import type { BuilderOffer } from "../../api/index.js";
import { Folded, labelOf } from "../widgets/folded.js";
import { AnswerButton, Price, RestoreButton, type StepOf, Why } from "./parts.js";
import { words } from "./wording.js";

function Move({ step, offer, way }: { step: string; offer: BuilderOffer; way: "raise" | "lower" }): JSX.Element {
  const next = offer[way];
  const refusal = next || offer.purchases > 0 ? next?.refusal : { reason: "", message: words.nothingBought };
  return (
    <AnswerButton
      gives={{ do: next ? way : "refund", step, id: offer.id }}
      refusal={refusal}
      label={words[way](offer.label)}
    >
      {way === "raise" ? "+" : "−"}
    </AnswerButton>
  );
}

function Offer({ step, offer }: { step: string; offer: BuilderOffer }): JSX.Element {
  const { label, trade } = offer;
  const moves = [offer.lower, offer.raise].filter((move) => move !== null);
  return (
    <div class="rating offer">
      <span>
        {label} <small>{offer.tier}</small>{" "}
        {offer.changedByHand && <RestoreButton target={offer.target} label={label} />}
      </span>
      <span class="stepper">
        <Move step={step} offer={offer} way="lower" />
        <b>{offer.rating}</b>
        <Move step={step} offer={offer} way="raise" />
      </span>
      <span class="terms">
        {moves.map(
          ({ to, price }) =>
            to !== null && (
              <small>
                → {to}: {trade ? `${trade.label} −${trade.units}` : <Price points={price} />}
              </small>
            ),
        )}
        {offer.paid !== 0 && <small>{offer.paid > 0 ? words.paid(offer.paid) : words.earned(-offer.paid)}</small>}
        <Why remark={moves.at(-1)?.refusal} />
      </span>
    </div>
  );
}

export function SpendStep({ step }: StepOf<"spend">): JSX.Element {
  return (
    <Folded
      label={step.label}
      items={step.offers}
      textOf={labelOf}
      render={(shown) => shown.map((offer) => <Offer key={offer.id} step={step.id} offer={offer} />)}
    />
  );
}
