// The tree of values behind a number. It is asked for again on each change, so it follows the editor and the dice.
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Explanation, Figure } from "../../api/index.js";
import { Folded, labelOf } from "../widgets/folded.js";
import { Icon } from "../widgets/icons.js";
import { useWork, useWorkspace } from "../workspace/context.js";
import type { Work } from "../workspace/work.js";
import { type Question, questionOf } from "./figure.js";
import { words } from "./wording.js";
import "./explanation.css";

/** Past this the tree starts afresh from the value that is opened, since a chain may be 800 deep. */
const deepestLevel = 5;
/** A value with at most this many parts starts expanded. */
const fewParts = 4;

function answerTo(work: Work, { who, explain }: Question, figure?: Figure | null): Explanation | null {
  const table = work.watchTable();
  try {
    return figure ? (explain?.(figure) ?? table.explain(who, figure)) : null;
  } catch {
    // An edit of the ruleset has taken the value away, perhaps only for a keystroke.
    return null;
  }
}

function Value({ value: { label, text, message, pointer } }: { value: Explanation }): JSX.Element {
  const { editorFocus } = useWorkspace();
  return (
    <>
      <span class="term">
        {label} <small>{message}</small>
      </span>
      <b>{text}</b>
      {pointer && (
        <button
          class="bare source"
          aria-label={words.showInJson(label)}
          title={`${words.showInJson(label)} (${pointer})`}
          onClick={() => (editorFocus.value = { pointer })}
        >
          <Icon name="source" />
        </button>
      )}
    </>
  );
}

interface BranchProps {
  asked: Question;
  value: Explanation;
  level: number;
}

function Branch({ asked, value, level, startsOpen }: BranchProps & { startsOpen: boolean }): JSX.Element {
  const work = useWork();
  const [open, setOpen] = useState(startsOpen);
  const { more } = value;
  const whole = open && more ? answerTo(work, asked, more) : value;

  function toggle(): void {
    if (more && level >= deepestLevel) questionOf(work).value = { ...asked, trail: [...asked.trail, more] };
    else setOpen(!open);
  }

  return (
    <li>
      <div class="branch">
        {(more ?? value.parts.length > 0) && (
          <button class="bare twig" aria-label={words.partsOf(value.label)} aria-expanded={open} onClick={toggle}>
            <Icon name="open" />
          </button>
        )}
        <Value value={value} />
      </div>
      {open && whole && <Parts asked={asked} value={whole} level={level + 1} />}
    </li>
  );
}

function Parts({ asked, value: { label, parts }, level }: BranchProps): JSX.Element {
  const startsOpen = level <= 2 && parts.length <= fewParts;
  return (
    <Folded
      label={label}
      items={parts}
      textOf={labelOf}
      render={(shown) => (
        <ul>
          {shown.map((part) => (
            <Branch key={parts.indexOf(part)} asked={asked} value={part} level={level} startsOpen={startsOpen} />
          ))}
        </ul>
      )}
    />
  );
}

export function ExplanationPanel({ asked }: { asked: Question }): JSX.Element {
  const work = useWork();
  const panel = useRef<HTMLElement>(null);
  const figure = asked.trail.at(-1);
  const root = answerTo(work, asked, figure);
  useLayoutEffect(() => {
    asked.opener.scrollIntoView({ block: "nearest" });
    panel.current?.focus();
  }, [asked]);

  function close(): void {
    questionOf(work).value = null;
    asked.opener.focus();
  }

  return (
    <section
      ref={panel}
      class="explanation"
      aria-label={words.explanation}
      tabIndex={-1}
      onKeyDown={({ key }) => key === "Escape" && close()}
    >
      <div class="branch root">
        {asked.trail.length > 1 && (
          <button
            class="step"
            aria-label={words.back}
            onClick={() => (questionOf(work).value = { ...asked, trail: asked.trail.slice(0, -1) })}
          >
            ‹
          </button>
        )}
        {root ? <Value value={root} /> : <span class="term quiet">{words.valueGone}</span>}
        <button class="step" aria-label={words.closeExplanation} onClick={close}>
          ×
        </button>
      </div>
      {root && <Parts key={JSON.stringify(figure)} asked={asked} value={root} level={1} />}
    </section>
  );
}
