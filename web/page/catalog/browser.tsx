// Search, filters and the entries that they leave. What can be done with an entry is up to whoever opens it.
import type { ComponentChildren, JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { CatalogFilterView, CatalogView, EntryPage, EntryQuery, EntryView } from "../../api/index.js";
import { ItemFacts, RowFacts } from "./facts.js";
import { words } from "./wording.js";
import "./catalog.css";

const entriesAtOnce = 40;
const longestSearch = 200;

type Wanted = [filter: string, value: number | string][];

interface BrowserProps {
  /** Never empty. */
  catalogs: CatalogView[];
  find: (catalog: string, query: EntryQuery) => EntryPage;
  actionsFor: (entry: EntryView) => ComponentChildren;
}

interface FilterProps {
  filter: CatalogFilterView;
  wanted: Wanted;
  onChange: (wanted: Wanted) => void;
}

function Filter({ filter, wanted, onChange }: FilterProps): JSX.Element {
  const chosen = wanted.find(([id]) => id === filter.id)?.[1];

  function choose(place: number): void {
    const [others, value] = [wanted.filter(([id]) => id !== filter.id), filter.values[place]];
    onChange(value === undefined ? others : [...others, [filter.id, value]]);
  }

  return (
    <label>
      <small>{filter.label}</small>
      <select
        class="control"
        value={chosen === undefined ? -1 : filter.values.indexOf(chosen)}
        onChange={(event) => choose(Number(event.currentTarget.value))}
      >
        <option value={-1}>{words.any}</option>
        {filter.values.map((value, place) => (
          <option key={place} value={place}>
            {value}
          </option>
        ))}
      </select>
    </label>
  );
}

function Entries({
  catalog,
  find,
  actionsFor,
}: Omit<BrowserProps, "catalogs"> & { catalog: CatalogView }): JSX.Element {
  const searchBox = useRef<HTMLInputElement>(null);
  const [search, setSearch] = useState("");
  const [wanted, setWanted] = useState<Wanted>(() =>
    catalog.filters.flatMap(({ id, start }): Wanted => (start === null ? [] : [[id, start]])),
  );
  const [limit, setLimit] = useState(entriesAtOnce);
  const { total, entries } = find(catalog.id, { search, filters: Object.fromEntries(wanted), limit });

  function showAll(): void {
    setSearch("");
    setWanted([]);
    searchBox.current?.focus();
  }

  function showMore({ currentTarget }: { currentTarget: HTMLElement }): void {
    // The button may go, and the keyboard should carry on from the last entry that was on show.
    currentTarget.previousElementSibling?.querySelector<HTMLElement>("li:last-child button:last-child")?.focus();
    setLimit(limit + entriesAtOnce);
  }

  return (
    <>
      <div class="entry-filters" role="search">
        <label>
          <small>{words.search}</small>
          <input
            ref={searchBox}
            class="control"
            type="search"
            autofocus
            maxLength={longestSearch}
            value={search}
            onInput={(event) => setSearch(event.currentTarget.value)}
          />
        </label>
        {catalog.filters
          .filter(({ values }) => values.length > 0)
          .map((filter) => (
            <Filter key={filter.id} filter={filter} wanted={wanted} onChange={setWanted} />
          ))}
      </div>
      <div class="row">
        <small role="status">{words.found(total)}</small>
        {(search !== "" || wanted.length > 0) && (
          <button class="link" onClick={showAll}>
            {words.showAll}
          </button>
        )}
      </div>
      {!catalog.complete && <small>{words.incomplete}</small>}
      <ul class="entry-list" aria-label={catalog.label}>
        {entries.map((entry) => (
          <li key={entry.ref} class={entry.held ? "held" : undefined}>
            <div>
              <b>{entry.label}</b>
              {entry.summary && <p>{entry.summary}</p>}
              {entry.item ? <ItemFacts item={entry.item} /> : <RowFacts entry={entry} />}
            </div>
            <div class="row">{actionsFor(entry)}</div>
          </li>
        ))}
      </ul>
      {total > entries.length && (
        <button class="control" onClick={showMore}>
          {words.showMore}
        </button>
      )}
    </>
  );
}

export function CatalogBrowser({ catalogs, ...rest }: BrowserProps): JSX.Element {
  const [chosen, choose] = useState<string>();
  const catalog = catalogs.find(({ id }) => id === chosen) ?? catalogs[0];
  return (
    <div class="entry-browser stack">
      {catalogs.length > 1 && (
        <div class="row" role="group" aria-label={words.catalog}>
          {catalogs.map(({ id, label }) => (
            <button key={id} class="control" aria-pressed={id === catalog?.id} onClick={() => choose(id)}>
              {label}
            </button>
          ))}
        </div>
      )}
      {catalog && <Entries key={catalog.id} catalog={catalog} {...rest} />}
    </div>
  );
}
