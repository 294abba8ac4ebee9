// What opens above the text: the outline, a name's uses, or its renaming.
import type { EditorState } from "@codemirror/state";
import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { DocumentName, Edit, Heading, Mention, NameInfo, Rename as Renamed } from "../../api/core.js";
import { messageOf } from "../widgets/notice.js";
import { renaming } from "../workspace/renames.js";
import { changeAndTell } from "../workspace/undo.js";
import type { Editor } from "./editor.js";
import { exactText } from "./exact-text.js";
import { Located } from "./located.js";
import { changesOf } from "./snippets.js";
import { words } from "./wording.js";

function useSelected(): RefObject<HTMLInputElement | null> {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  return input;
}

function Outline({ editor }: { editor: Editor }): JSX.Element {
  const mostShown = 300;
  const [{ core }, text] = [editor.workspace, editor.text(editor.shown)];
  const headings = useMemo(() => core.outlineOf(text), [text]);
  const filter = useSignal("");
  const wanted = filter.value.trim().toLowerCase();
  const matching = headings.filter((heading) => `${heading.name} ${heading.label}`.toLowerCase().includes(wanted));
  // A long outline hides its deepest levels until a filter is typed, so that its last blocks are still listed.
  const depth = matching.map((heading) => heading.depth).sort((one, other) => one - other)[mostShown] ?? Infinity;
  const shown = (wanted ? matching : matching.filter((heading) => heading.depth < depth)).slice(0, mostShown);

  function go(heading?: Heading): void {
    if (!heading) return;
    editor.drawer.value = null;
    editor.jumpTo(heading, editor.shown);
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

function Mentions({ editor, label, mentions }: { editor: Editor; label: string; mentions: Mention[] }): JSX.Element {
  return (
    <ul aria-label={label}>
      {mentions.map((mention) => (
        <li>
          <Located editor={editor} place={mention} document={mention.document}>
            {mention.document === "arena" && `${words.tab.arena}: `}
            {mention.path}
          </Located>
        </li>
      ))}
    </ul>
  );
}

function Uses({ editor, name }: { editor: Editor; name: NameInfo }): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => list.current?.querySelector("button")?.focus(), [name]);
  return (
    <div ref={list}>
      <p class="quiet">{words.declared}</p>
      <Mentions editor={editor} label={words.declared} mentions={[name.declaration]} />
      <p class="quiet">{words.useCount(name.uses.length)}</p>
      <Mentions editor={editor} label={words.tools.uses[0]} mentions={name.uses} />
      {name.doubtful.length > 0 && <p class="quiet">{words.doubtful}</p>}
      <Mentions editor={editor} label={words.doubtful} mentions={name.doubtful} />
    </div>
  );
}

/** Renames in both documents and in the characters, as one undo step. */
function applyRename({ views, work, shown }: Editor, edits: Record<DocumentName, Edit[]>, rename: Renamed): void {
  const edited = (name: DocumentName): EditorState =>
    views[name].state.update({ changes: changesOf(views[name].state, edits[name]) }).state;
  const after = { ruleset: edited("ruleset"), arena: edited("arena") };
  const message = words.renamed(rename.to, edits.ruleset.length, edits.arena.length);
  const texts = { ruleset: exactText(after.ruleset), arena: exactText(after.arena) };
  changeAndTell(work, "rename", message, renaming(work, texts, rename));
  views[shown].dispatch({ selection: after[shown].selection, scrollIntoView: true });
}

function Rename({ editor, name }: { editor: Editor; name: NameInfo }): JSX.Element {
  const input = useSelected();
  const doubtfulToo = useSignal(false);
  const refusal = useSignal("");

  function rename(event: Event): void {
    event.preventDefault();
    const [{ core }, wanted] = [editor.workspace, input.current?.value.trim() ?? ""];
    try {
      const { path, line, column } = name.declaration;
      const edits = core.renameAt(editor.deskFor("ruleset"), name.declaration, wanted, doubtfulToo.peek());
      editor.closeDrawer();
      applyRename(editor, edits, { from: name.name, to: wanted, path, line, column, doubtfulToo: doubtfulToo.peek() });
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
          <Mentions editor={editor} label={words.doubtful} mentions={name.doubtful} />
        </div>
      )}
    </form>
  );
}

function moveFocus(editor: Editor, event: KeyboardEvent): void {
  if (event.key === "Escape") editor.closeDrawer();
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  if (!step) return;
  event.preventDefault();
  const stops = [...(event.currentTarget as HTMLElement).querySelectorAll<HTMLElement>("input, .located")];
  stops[stops.indexOf(event.target as HTMLElement) + step]?.focus();
}

export function Drawer({ editor }: { editor: Editor }): JSX.Element | null {
  const { drawer } = editor;
  // An edit makes the listed positions wrong, so it closes the list.
  useSignalEffect(() => {
    void [editor.text("ruleset"), editor.text("arena")];
    if (drawer.peek()?.kind !== "outline") drawer.value = null;
  });
  const open = drawer.value;
  if (!open) return null;
  const title = words.tools[open.kind][0] + (open.kind === "outline" ? "" : `: ${open.name.name}`);
  return (
    <section key={title} class="drawer" aria-label={title} onKeyDown={(event) => moveFocus(editor, event)}>
      <div class="row">
        <h3>{title}</h3>
        <button class="tool end" aria-label={words.close} onClick={() => editor.closeDrawer()}>
          ×
        </button>
      </div>
      {open.kind === "outline" && <Outline editor={editor} />}
      {open.kind === "uses" && <Uses editor={editor} name={open.name} />}
      {open.kind === "rename" && <Rename editor={editor} name={open.name} />}
    </section>
  );
}
