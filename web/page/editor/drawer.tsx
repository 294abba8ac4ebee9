// What opens above the text: the outline, a name's uses, or its renaming.
import { batch, useSignal, useSignalEffect } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Heading, Mention, NameInfo } from "../../api/core.js";
import { messageOf, notify } from "../widgets/notice.js";
import { core } from "../workspace/state.js";
import { deskFor, documentNames, openDocument, texts } from "./desk.js";
import { jumpTo } from "./editor.js";
import { Located } from "./located.js";
import { applyEdits } from "./snippets.js";
import { closeDrawer, drawer } from "./tools.js";
import { views } from "./views.js";
import { words } from "./wording.js";

function useSelected(): RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  return input;
}

function Outline(): JSX.Element {
  const mostShown = 300;
  const [name, loaded] = [openDocument.value, core.value];
  const text = texts[name].value;
  const headings = useMemo(() => (loaded ? loaded.outlineOf(text) : []), [loaded, text]);
  const filter = useSignal("");
  const wanted = filter.value.trim().toLowerCase();
  const matching = headings.filter((heading) => `${heading.name} ${heading.label}`.toLowerCase().includes(wanted));
  // A long outline hides its deepest levels until a filter is typed, so that its last blocks are still listed.
  const depth = matching.map((heading) => heading.depth).sort((one, other) => one - other)[mostShown] ?? Infinity;
  const shown = (wanted ? matching : matching.filter((heading) => heading.depth < depth)).slice(0, mostShown);

  function go(heading?: Heading): void {
    if (!heading) return;
    drawer.value = null;
    jumpTo(heading, name);
  }

  return (
    <>
      <form
        onSubmit={(event) => {
          event.preventDefault();
          go(shown.find((heading) => heading.name === wanted) ?? shown[0]);
        }}
      >
        <input
          ref={useSelected()}
          class="control"
          aria-label={words.filter}
          placeholder={words.filter}
          onInput={({ currentTarget }) => (filter.value = currentTarget.value)}
        />
      </form>
      <ul>
        {shown.map((heading) => (
          <li>
            <button
              class="link located"
              style={{ paddingLeft: `${heading.depth + 0.3}em` }}
              onClick={() => go(heading)}
            >
              <code>{heading.name}</code>
              <span class="quiet">{heading.label}</span>
            </button>
          </li>
        ))}
      </ul>
      {matching.length > shown.length && <p class="quiet">{words.moreByFilter(matching.length - shown.length)}</p>}
      {matching.length === 0 && <p class="quiet">{words.nothingFound}</p>}
    </>
  );
}

function Mentions({ label, mentions }: { label: string; mentions: Mention[] }): JSX.Element {
  return (
    <ul aria-label={label}>
      {mentions.map((mention) => (
        <li>
          <Located place={mention} document={mention.document}>
            {mention.document === "arena" && `${words.tab.arena}: `}
            {mention.path}
          </Located>
        </li>
      ))}
    </ul>
  );
}

function Uses({ name }: { name: NameInfo }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.querySelector("button")?.focus(), [name]);
  return (
    <div ref={list}>
      <p class="quiet">{words.declared}</p>
      <Mentions label={words.declared} mentions={[name.declaration]} />
      <p class="quiet">{words.useCount(name.uses.length)}</p>
      <Mentions label={words.tools.uses[0]} mentions={name.uses} />
      {name.doubtful.length > 0 && <p class="quiet">{words.doubtful}</p>}
      <Mentions label={words.doubtful} mentions={name.doubtful} />
    </div>
  );
}

function Rename({ name }: { name: NameInfo }): JSX.Element {
  const input = useSelected();
  const doubtfulToo = useSignal(false);
  const refusal = useSignal("");

  function rename(event: Event): void {
    event.preventDefault();
    const [loaded, wanted] = [core.peek(), input.current?.value.trim() ?? ""];
    if (!loaded) return;
    try {
      const edits = loaded.renameAt(deskFor("ruleset"), name.declaration, wanted, doubtfulToo.peek());
      closeDrawer();
      batch(() => documentNames.forEach((document) => applyEdits(views[document], edits[document])));
      notify(words.renamed(wanted, edits.ruleset.length, edits.arena.length));
    } catch (error) {
      refusal.value = messageOf(error);
    }
  }

  return (
    <form class="stack" onSubmit={rename}>
      <div class="row">
        <input ref={input} class="control" aria-label={words.newName} defaultValue={name.name} spellcheck={false} />
        <button class="control primary">
          {words.renameAll(name.uses.filter(({ byLabel }) => !byLabel).length + 1)}
        </button>
      </div>
      {refusal.value && (
        <p class="bad" role="alert">
          {refusal}
        </p>
      )}
      {name.doubtful.length > 0 && (
        <div>
          <label>
            <input type="checkbox" onChange={({ currentTarget }) => (doubtfulToo.value = currentTarget.checked)} />{" "}
            {words.renameDoubtful}
          </label>
          <Mentions label={words.doubtful} mentions={name.doubtful} />
        </div>
      )}
    </form>
  );
}

function moveFocus(event: KeyboardEvent): void {
  if (event.key === "Escape") closeDrawer();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>("input, .located")];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
}

export function Drawer(): JSX.Element | null {
  // An edit makes the listed positions wrong, so it closes the list.
  useSignalEffect(() => {
    void [texts.ruleset.value, texts.arena.value];
    if (drawer.peek()?.kind !== "outline") drawer.value = null;
  });
  const open = drawer.value;
  if (!open) return null;
  const title = words.tools[open.kind][0] + (open.kind === "outline" ? "" : `: ${open.name.name}`);
  return (
    <section key={title} class="drawer" aria-label={title} onKeyDown={moveFocus}>
      <div class="row">
        <h3>{title}</h3>
        <button class="tool end" aria-label={words.close} onClick={closeDrawer}>
          ×
        </button>
      </div>
      {open.kind === "outline" && <Outline />}
      {open.kind === "uses" && <Uses name={open.name} />}
      {open.kind === "rename" && <Rename name={open.name} />}
    </section>
  );
}
