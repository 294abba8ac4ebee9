import { signal } from "@preact/signals";
import { Fragment, type JSX } from "preact";
import { useState } from "preact/hooks";
import { chanceOfPassing } from "../../api/chances.js";
import type { CheckMenu, WoundTrackView } from "../../api/index.js";
import { ChoiceInput } from "../sheet/value-input.js";
import { Folded, labelOf } from "../widgets/folded.js";
import { perWork, useWork } from "../workspace/context.js";
import { Breakdown, type Setting } from "./breakdown.js";
import { Pie } from "./charts.js";
import { type Ask, percent, useForecasts } from "./forecasts.js";
import { words } from "./wording.js";
import "./odds.css";

type Subject = CheckMenu["subjects"][number];

/** The cell whose breakdown is open. Until the user says otherwise, it is of the first skill that can be rolled. */
const chosenCell = perWork(() => signal<{ skill: string; step: number } | "none" | null>(null));

function Grid({ setting, subjects }: { setting: Setting; subjects: readonly Subject[] }): JSX.Element {
  const chosen = chosenCell(useWork());
  const { who, ladder, wounds } = setting;
  const asksOf = ({ request }: Subject): Ask[] =>
    ladder.map((step) => ({ check: { ...request, ...step.request }, wounds }));
  const forecastOf = useForecasts(who, subjects.flatMap(asksOf));
  const isRolled = (subject: Subject): boolean => asksOf(subject).every((ask) => !forecastOf(ask)?.cause);
  const first = subjects.find((subject) => subject.kind !== "ability" && isRolled(subject)) ?? subjects[0];
  const open = chosen.value ?? { skill: first?.request.skill, step: Math.floor((ladder.length - 1) / 2) };
  const openStep = (subject: Subject): number | null =>
    open !== "none" && open.skill === subject.request.skill ? Math.min(open.step, ladder.length - 1) : null;

  function cell(subject: Subject, ask: Ask, step: number): JSX.Element {
    const chance = chanceOfPassing(forecastOf(ask));
    const isOpen = openStep(subject) === step;
    return (
      <td>
        <button
          class="bare"
          aria-label={`${subject.label}, ${ladder[step]?.label}: ${percent(chance)}`}
          aria-expanded={isOpen}
          onClick={() => (chosen.value = isOpen ? "none" : { skill: subject.request.skill, step })}
        >
          <Pie chance={chance} />
          {percent(chance)}
        </button>
      </td>
    );
  }

  return (
    <table class="odds-grid" aria-label={words.chanceOfSuccess}>
      <thead>
        <tr>
          <td />
          {ladder.map(({ label, dc }) => (
            <th scope="col">
              {label} <small>{dc}</small>
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {subjects.map((subject, at) => {
          const step = openStep(subject);
          return (
            <Fragment key={subject.request.skill}>
              <tr class={subject.kind === subjects[at - 1]?.kind ? undefined : "first-of-kind"}>
                <th scope="row">{subject.label}</th>
                {asksOf(subject).map((ask, column) => cell(subject, ask, column))}
              </tr>
              {step !== null && (
                <tr>
                  <td colSpan={ladder.length + 1}>
                    <Breakdown setting={setting} subject={subject} step={step} />
                  </td>
                </tr>
              )}
            </Fragment>
          );
        })}
      </tbody>
    </table>
  );
}

interface SupposeProps {
  tracks: WoundTrackView[];
  track: WoundTrackView;
  marks: number;
  onChange: (track: string, marks: number | null) => void;
}

function SupposedWounds({ tracks, track, marks, onChange }: SupposeProps): JSX.Element {
  const box = track.boxes[marks - 1];
  const text = `${marks}/${track.boxes.length}${box && box.penalty !== null ? ` ${box.label}` : ""}`;
  return (
    <div class="supposed">
      {tracks.length > 1 ? (
        <ChoiceInput
          label={words.woundTrack}
          value={track.id}
          choices={tracks.map(({ id, label }) => ({ value: id, label }))}
          onChange={(id) => onChange(id, null)}
        />
      ) : (
        <span>{track.label}</span>
      )}
      <input
        type="range"
        aria-label={words.supposeWounds}
        aria-valuetext={text}
        title={words.supposeWounds}
        max={track.boxes.length}
        value={marks}
        onInput={({ currentTarget: { valueAsNumber } }) =>
          onChange(track.id, valueAsNumber === track.marked ? null : valueAsNumber)
        }
      />
      <b>{text}</b>
    </div>
  );
}

export function CharacterOdds({ who }: { who: number }): JSX.Element {
  const [supposed, suppose] = useState<{ track?: string; marks: number | null }>({ marks: null });
  const work = useWork();
  const [{ core }, table] = [work, work.watchTable()];
  const { subjects, ladder } = table.checkMenu(who);
  if (subjects.length === 0) return <p class="quiet">{words.nothingToRoll}</p>;

  const tracks = table.sheet(who).woundTracks.filter(({ boxes }) => boxes.length > 0);
  const wanted = supposed.track ?? core.playMenu(table, who).penaltyTrack;
  const track = tracks.find(({ id }) => id === wanted) ?? tracks[0];
  const wounds =
    track && supposed.marks !== null
      ? { track: track.id, marks: Math.min(supposed.marks, track.boxes.length) }
      : undefined;
  return (
    <>
      {track && (
        <SupposedWounds
          {...{ tracks, track }}
          marks={wounds?.marks ?? track.marked}
          onChange={(id, marks) => suppose({ track: id, marks })}
        />
      )}
      <small>{wounds ? words.oddsSupposed : words.oddsNow}</small>
      <Folded
        label={words.chanceOfSuccess}
        items={subjects}
        textOf={labelOf}
        render={(shown) => (
          <div class="odds-scroll">
            <Grid setting={{ who, ladder, track, wounds }} subjects={shown} />
          </div>
        )}
      />
    </>
  );
}
