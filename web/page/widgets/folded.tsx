import { type ComponentChildren, createContext, type JSX } from "preact";
import { useContext, useRef, useState } from "preact/hooks";
import { words } from "./wording.js";

interface FoldedProps<Item> {
  /** What the items are, for the names of the controls. */
  label: string;
  items: readonly Item[];
  /** What a search looks through. */
  textOf: (item: Item) => string;
  pageSize?: number;
  /** Turns to the last page when one item is added. */
  followsNew?: boolean;
  render: (shown: readonly Item[]) => ComponentChildren;
}

/** Puts a text into the form in which it is searched. The page fills this in once the rules are loaded. */
export const SearchForm = createContext((text: string) => text);

/** All of a short list. A long one is drawn a page at a time, with a search. */
export function Folded<Item>(props: FoldedProps<Item>): JSX.Element {
  const { label, items, textOf, pageSize = 30, followsNew, render } = props;
  const [{ search, page }, show] = useState({ search: "", page: 0 });
  const searchable = useContext(SearchForm);
  const countBefore = useRef(items.length);
  if (followsNew && items.length === countBefore.current + 1) show({ search: "", page: Infinity });
  countBefore.current = items.length;

  const isLong = items.length > pageSize;
  const wanted = isLong ? searchable(search) : "";
  const found = wanted ? items.filter((item) => searchable(textOf(item)).includes(wanted)) : items;
  const lastPage = Math.max(0, Math.ceil(found.length / pageSize) - 1);
  const at = Math.min(page, lastPage);
  const shown = found.slice(at * pageSize, (at + 1) * pageSize);

  // Pages wrap around, so that neither button is ever disabled and loses the focus.
  const turn = (by: number): void => show({ search, page: (at + by + lastPage + 1) % (lastPage + 1) });
  return (
    <>
      {isLong && (
        <div class="pager" role="group" aria-label={words.pagesOf(label)}>
          <input
            class="control"
            type="search"
            aria-label={words.findIn(label)}
            placeholder={words.find}
            value={search}
            onInput={(event) => show({ search: event.currentTarget.value, page: 0 })}
          />
          <button class="step" aria-label={words.previousPage} onClick={() => turn(-1)}>
            ‹
          </button>
          <small aria-live="polite">
            {found.length === 0
              ? words.nothingFound
              : words.range(at * pageSize + 1, at * pageSize + shown.length, found.length)}
          </small>
          <button class="step" aria-label={words.nextPage} onClick={() => turn(1)}>
            ›
          </button>
        </div>
      )}
      {render(shown)}
    </>
  );
}

export const labelOf = ({ label }: { label: string }): string => label;
