// A line in a list of works or versions.
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { language } from "../base/language.js";
import type { Listed } from "../storage/library.js";
import type { Summary } from "../storage/work-file.js";
import { notifyError } from "../widgets/notice.js";
import { singleClick } from "../widgets/single-click.js";
import { words } from "./wording.js";

const mostNames = 4;

export function detailsOf({ savedAt, characters, size }: Summary & { size: number }): string {
  const when = new Date(savedAt).toLocaleString(language.value, { dateStyle: "medium", timeStyle: "medium" });
  const names = characters.slice(0, mostNames).join(", ") + (characters.length > mostNames ? ", …" : "");
  return [when, `${Math.ceil(size / 1000).toLocaleString(language.value)} kB`, names].filter(Boolean).join(" · ");
}

/** Works that share a name are numbered in the order in which they were begun. */
export function distinctName(work: Listed, all: Listed[]): string {
  const namesakes = all
    .filter(({ name }) => name === work.name)
    .sort((one, other) => one.createdAt.localeCompare(other.createdAt));
  const place = namesakes.indexOf(work);
  return (work.name || words.unnamed) + (place > 0 ? ` (${place + 1})` : "");
}

interface RowProps {
  name: string;
  details: string;
  chips?: (string | false)[];
  isCurrent?: boolean;
  children: ComponentChildren;
}

export function Row({ name, details, chips = [], isCurrent = false, children }: RowProps): JSX.Element {
  return (
    <li class="row" aria-current={isCurrent}>
      <div>
        <b>{name}</b> {chips.map((chip) => chip && <span class="chip">{chip}</span>)}
        <p class="quiet">{details}</p>
      </div>
      <span class="row">{children}</span>
    </li>
  );
}

interface RowButtonProps {
  label: string;
  /** The name of the row, for a screen reader. */
  of: string;
  look?: string;
  onClick: () => unknown;
  onBlur?: () => void;
}

/** Shows the cause if its action fails. */
export function RowButton({ label, of, look = "", onClick, onBlur }: RowButtonProps): JSX.Element {
  const run = (): unknown => Promise.resolve().then(onClick).catch(notifyError);
  return (
    <button class={`control ${look}`} aria-label={`${label}: ${of}`} onClick={singleClick(run)} onBlur={onBlur}>
      {label}
    </button>
  );
}

/** The only way to destroy anything. It takes two separate clicks. */
export function EraseButton({ of, onErase }: { of: string; onErase: () => unknown }): JSX.Element {
  const [isArmed, arm] = useState(false);
  return (
    <RowButton
      label={isArmed ? words.confirmErase : words.erase}
      of={of}
      look={isArmed ? "bad" : ""}
      onClick={() => (isArmed ? onErase() : arm(true))}
      onBlur={() => arm(false)}
    />
  );
}
