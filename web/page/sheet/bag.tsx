// What a character holds, equips and binds.
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import type { CatalogView, HeldItem, ItemCounts } from "../../api/index.js";
import { CatalogBrowser } from "../catalog/browser.js";
import { watchCatalogs } from "../catalog/catalogs.js";
import { ItemFacts } from "../catalog/facts.js";
import { words } from "../catalog/wording.js";
import { Card } from "../widgets/card.js";
import { Dialog } from "../widgets/dialog.js";
import { Folded, labelOf } from "../widgets/folded.js";
import { singleClick } from "../widgets/single-click.js";
import { useWork } from "../workspace/context.js";
import { playChange } from "../workspace/play.js";
import { useSheet } from "./scope.js";

type Counted = keyof ItemCounts;
/** Tells whether the table accepted it. */
type Hold = (item: { ref: string; label: string }, counted: Counted, count: number) => boolean;

interface CountProps {
  held: HeldItem;
  counted: Counted;
  caption: string;
  hold: Hold;
}

function Count({ held, counted, caption, hold }: CountProps): JSX.Element {
  const [count, name] = [held[counted], `${caption}: ${held.label}`];
  if (counted !== "quantity" && held.quantity === 1) {
    return (
      <label class="row">
        <input
          type="checkbox"
          aria-label={name}
          checked={count > 0}
          onChange={({ currentTarget }) => hold(held, counted, 1 - count) || (currentTarget.checked = count > 0)}
        />
        <small>{caption}</small>
      </label>
    );
  }

  function commit(input: HTMLInputElement): void {
    const isNew = input.value !== "" && input.valueAsNumber !== count;
    if (!isNew || !hold(held, counted, input.valueAsNumber)) input.value = String(count);
  }

  return (
    <label>
      <small>{caption}</small>{" "}
      <input
        class="control"
        type="number"
        aria-label={name}
        min={counted === "quantity" ? 1 : 0}
        max={counted === "quantity" ? undefined : held.quantity}
        value={count}
        onChange={(event) => commit(event.currentTarget)}
      />
    </label>
  );
}

interface LineProps {
  held: HeldItem;
  captions: Record<Counted, string>;
  hold: Hold;
}

function Line({ held, captions, hold }: LineProps): JSX.Element {
  const { item } = held;
  const count = (counted: Counted): JSX.Element => <Count {...{ held, counted, hold }} caption={captions[counted]} />;
  return (
    <li class={held.worn > 0 ? "held" : undefined}>
      <div>
        <b title={held.summary}>{held.label}</b> {held.worn > 0 && <small class="good">{words.worn}</small>}
        {item ? <ItemFacts item={item} /> : <p class="bad">{words.unknownItem}</p>}
      </div>
      <div class="row">
        {item && (item.slots.length > 0 || held.equipped > 0) && count("equipped")}
        {item && (item.binds || held.bound > 0) && count("bound")}
        {item && count("quantity")}
        <button
          class="control"
          aria-label={`${words.drop}: ${held.label}`}
          title={words.drop}
          onClick={singleClick(() => hold(held, "quantity", 0))}
        >
          ×
        </button>
      </div>
    </li>
  );
}

interface ItemBrowserProps {
  who: number;
  catalogs: CatalogView[];
  items: HeldItem[];
  hold: Hold;
}

function ItemBrowser({ who, catalogs, items, hold }: ItemBrowserProps): JSX.Element {
  const table = useWork().watchTable();
  return (
    <CatalogBrowser
      catalogs={catalogs}
      find={(catalog, query) => table.entries(who, catalog, query)}
      actionsFor={(entry) => {
        const quantity = items.find(({ ref }) => ref === entry.ref)?.quantity ?? 0;
        return (
          <>
            <small class="good" aria-live="polite">
              {quantity > 0 && words.inBag(quantity)}
            </small>
            <button
              class="control primary"
              aria-label={`${words.add}: ${entry.label}`}
              onClick={() => hold(entry, "quantity", quantity + 1)}
            >
              {words.add}
            </button>
          </>
        );
      }}
    />
  );
}

export function Bag({ who }: { who: number }): JSX.Element | null {
  const { work, view } = useSheet();
  const [isOpen, setOpen] = useState(false);
  const foot = useRef<HTMLButtonElement>(null);
  const { items, slots, bindingLabel } = work.watchTable().bag(who);
  const catalogs = watchCatalogs(work, who).filter(({ holds }) => holds === "items");
  if (catalogs.length === 0 && items.length === 0) return null;
  const captions = { ...words.counts, bound: bindingLabel ?? words.counts.bound };

  const hold: Hold = ({ ref, label }, counted, count) => {
    const isDropped = counted === "quantity" && count === 0;
    // The item's line is about to disappear, so move the focus first.
    if (isDropped) foot.current?.focus();
    const summary = `${view.name}: ${label} (${isDropped ? words.dropped : `${captions[counted]}: ${count}`})`;
    return playChange(work, summary, (table) => table.hold(who, ref, { [counted]: count }));
  };

  return (
    <Card title={words.bag}>
      {slots.length > 0 && (
        <ul class="row" aria-label={words.slots}>
          {slots.map(({ id, label, taken, count }) => (
            <li key={id} class={taken > count ? "chip bad" : "chip"}>
              {label} {taken}/{count}
            </li>
          ))}
        </ul>
      )}
      {items.length === 0 && <small>{words.emptyBag}</small>}
      <Folded
        label={words.bag}
        items={items}
        textOf={labelOf}
        pageSize={12}
        render={(shown) => (
          <ul class="entry-list">
            {shown.map((held) => (
              <Line key={held.ref} {...{ held, captions, hold }} />
            ))}
          </ul>
        )}
      />
      {catalogs.length > 0 && (
        <div class="row">
          <button ref={foot} class="control" aria-haspopup="dialog" onClick={() => setOpen(true)}>
            {words.addItems}
          </button>
          {isOpen && (
            <Dialog title={words.itemsFor(view.name)} onClose={() => setOpen(false)}>
              <ItemBrowser {...{ who, catalogs, items, hold }} />
            </Dialog>
          )}
        </div>
      )}
    </Card>
  );
}
