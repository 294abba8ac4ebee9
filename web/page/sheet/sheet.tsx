import { type ComponentChildren, Fragment, type JSX } from "preact";
import type { SectionView, SheetView } from "../../api/index.js";
import { Card } from "../widgets/card.js";
import { Folded, labelOf } from "../widgets/folded.js";
import { PoolGauge, TrackGauge } from "./gauges.js";
import { List } from "./list.js";
import { Scope, type SheetScope } from "./scope.js";
import { Conditions, Note, Rests, StatePicker } from "./status.js";
import { Abilities, Skills } from "./traits.js";
import { DerivedValues, Fields } from "./values.js";
import { words } from "./wording.js";
import { Wounds } from "./wounds.js";
import "./sheet.css";
import "./live.css";
import "./list.css";

/** Once so many lines are on show, further cards start folded, which keeps a keystroke cheap on any sheet. */
const mostOpenLines = 150;
const mostLinesInAGroup = 30;

const hasLiveState = ({ pools, tracks, woundTracks, states, conditions, notes, rests }: SheetView): boolean =>
  pools.some(({ list }) => list === null) ||
  [tracks, woundTracks, states, conditions, notes, rests].some(({ length }) => length > 0);

function InPlay({ view }: { view: SheetView }): JSX.Element {
  const { tracks, woundTracks, states, conditions, notes, rests } = view;
  const pools = view.pools.filter(({ list }) => list === null);
  return (
    <Card title={words.inPlay}>
      <Folded
        label={words.pools}
        items={pools}
        textOf={labelOf}
        pageSize={16}
        render={(shown) => shown.map((pool) => <PoolGauge key={pool.key} pool={pool} />)}
      />
      {tracks.map((track) => (
        <TrackGauge key={track.id} track={track} />
      ))}
      {woundTracks.map((track) => (
        <Wounds key={track.id} track={track} />
      ))}
      {states.map((state) => (
        <StatePicker key={state.id} state={state} />
      ))}
      <Conditions conditions={conditions} />
      {notes.map((note) => (
        <Note key={note.id} note={note} />
      ))}
      <Rests rests={rests} />
    </Card>
  );
}

const groupsOf = ({ abilities, skills, saves, fields, derived }: SectionView): unknown[][] =>
  [abilities, skills, saves, fields, derived].filter(({ length }) => length > 0);

function Section({
  section,
  title,
  startsFolded,
}: {
  section: SectionView;
  title: string;
  startsFolded: boolean;
}): JSX.Element {
  const isMixed = groupsOf(section).length > 1;
  return (
    <Card title={title} startsFolded={startsFolded}>
      <Abilities abilities={section.abilities} />
      <Skills part="skills" skills={section.skills} titled={section.saves.length > 0} />
      <Skills part="saves" skills={section.saves} titled={isMixed} />
      <Fields fields={section.fields} />
      <DerivedValues values={section.derived} />
    </Card>
  );
}

interface SheetProps extends SheetScope {
  /** Stands with what changes in play. */
  clocks?: ComponentChildren;
  /** Further cards, at the end. */
  children?: ComponentChildren;
}

export function Sheet({ clocks, children, ...scope }: SheetProps): JSX.Element {
  const { view, edit } = scope;
  let lines = 0;
  function isPastBudget(groups: unknown[][]): boolean {
    const isPast = lines > mostOpenLines;
    for (const { length } of groups) lines += Math.min(length, mostLinesInAGroup);
    return isPast;
  }

  const hasValues = view.sections.some((section) => groupsOf(section).length + section.lists.length > 0);
  const unnamed = view.sections.length > 1 ? words.otherValues : words.values;
  return (
    <Scope.Provider value={scope}>
      <article class={edit ? "sheet editing" : "sheet"} aria-label={words.sheetOf(view.name)}>
        {hasLiveState(view) ? <InPlay view={view} /> : !hasValues && <p class="quiet">{words.emptySheet}</p>}
        {clocks}
        {view.sections.map((section) => (
          <Fragment key={section.id ?? ""}>
            {groupsOf(section).length > 0 && (
              <Section
                section={section}
                title={section.label ?? unnamed}
                startsFolded={isPastBudget(groupsOf(section))}
              />
            )}
            {section.lists.map((list) => (
              <List key={list.id} list={list} startsFolded={isPastBudget([list.rows])} />
            ))}
          </Fragment>
        ))}
        {children}
      </article>
    </Scope.Provider>
  );
}
