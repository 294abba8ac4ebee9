import { signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Table } from "../../api/index.js";
import { BuilderButton } from "../builder/builder-button.js";
import { Bag } from "../sheet/bag.js";
import { Clocks } from "../sheet/clocks.js";
import { question } from "../sheet/figure.js";
import { Difficulty, RollExtras } from "../sheet/rolling.js";
import { type Editing, withCell } from "../sheet/scope.js";
import { Sheet } from "../sheet/sheet.js";
import { Card } from "../widgets/card.js";
import { download, OpenButton, type TextFile } from "../widgets/files.js";
import { Icon } from "../widgets/icons.js";
import { attempt } from "../widgets/notice.js";
import { canUndo, editBuild, lastPlay, loadedCore, playEdit, undoNewest } from "../workspace/play.js";
import { changeTableWithUndo } from "../workspace/replace.js";
import { changeTable, chosenPlace, randomSeed, shownCharacter, watchTable } from "../workspace/state.js";
import { CharacterPicker } from "./character-picker.js";
import { PartySheet } from "./party-sheet.js";
import { words } from "./wording.js";

const editing = signal(false);

function NewCharacter({ onDone }: { onDone: () => void }): JSX.Element {
  const name = useSignal("");

  function add(event: Event): void {
    event.preventDefault();
    changeTable((table) => {
      table.addCharacter({ name: name.value });
      chosenPlace.value = table.characters().length - 1;
      onDone();
    });
  }

  return (
    <form class="row" onSubmit={add}>
      <input
        class="control"
        aria-label={words.name}
        placeholder={words.name}
        required
        ref={(input) => void (name.peek() === "" && input?.focus())}
        value={name}
        onInput={(event) => (name.value = event.currentTarget.value)}
      />
      <button class="control primary">{words.add}</button>
      <button class="control" type="button" onClick={onDone}>
        {words.cancel}
      </button>
    </form>
  );
}

function Characters(): JSX.Element {
  const [adder, setAdder] = useState<HTMLElement | null>(null);

  function stopAdding(): void {
    adder?.focus();
    setAdder(null);
  }

  return (
    <>
      <CharacterPicker>
        <button
          class="control"
          aria-label={words.addCharacter}
          title={words.addCharacter}
          onClick={({ currentTarget }) => setAdder(currentTarget)}
        >
          +
        </button>
        <BuilderButton who="$new" />
        <BuilderButton who={shownCharacter()} />
      </CharacterPicker>
      {adder && <NewCharacter onDone={stopAdding} />}
    </>
  );
}

function CharacterTools({ table, who, name }: { table: Table; who: number; name: string }): JSX.Element {
  const [typed, setTyped] = useState<string | null>(null);

  function rename(to: string): void {
    setTyped(to);
    if (to.trim()) changeTable((current) => current.renameCharacter(who, to));
  }

  function importSheet({ path, text }: TextFile): void {
    changeTableWithUndo(words.imported(name, path), (current) => current.setBuild(who, current.importSheet(text)));
  }

  function remove(): void {
    question.value = null;
    changeTableWithUndo(words.removed(name), (current) => current.removeCharacter(who));
  }

  return (
    <div class="row character-tools">
      <input
        class="control"
        aria-label={words.rename}
        title={words.rename}
        value={typed ?? name}
        onInput={(event) => rename(event.currentTarget.value)}
        onBlur={() => setTyped(null)}
      />
      <OpenButton title={words.importHelp} accept=".json" onOpen={([file]) => importSheet(file)}>
        {words.import}
      </OpenButton>
      <button
        class="control"
        title={words.exportHelp}
        onClick={() => download(`${name}.sheet.json`, table.exportSheet(who))}
      >
        {words.export}
      </button>
      <button class="control" disabled={table.characters().length === 1} onClick={remove}>
        {words.remove}
      </button>
    </div>
  );
}

function Misfits({ who }: { who: number }): JSX.Element | null {
  const misfits = watchTable().misfits(who);
  if (misfits.length === 0) return null;
  return (
    <Card title={words.misfits} note={<small>{misfits.length}</small>}>
      {misfits.map(({ pointer, message }) => (
        <p>
          <code>{pointer}</code> {message}
        </p>
      ))}
    </Card>
  );
}

function editingOf(table: Table, who: number): Editing {
  const build = table.build(who);
  return {
    build,
    change: (changed) => changeTable((current) => editBuild(current, who, changed)),
    discard: (changed, name) => playEdit(words.rowRemoved(name), who, () => changed),
    roll: (cell, label) =>
      attempt(() => {
        const rolled = loadedCore().rollCell(table, who, cell, randomSeed());
        playEdit(words.cellRolled(label, rolled), who, () => withCell(build, cell, rolled.value));
      }),
  };
}

function UndoButton(): JSX.Element {
  const possible = canUndo();
  return (
    <button
      class="control end"
      aria-label={words.undoLast}
      title={words.undoLast}
      // Not `disabled`, which would drop the keyboard at the last step.
      aria-disabled={!possible}
      onClick={() => possible && undoNewest()}
    >
      <Icon name="undo" />
    </button>
  );
}

export function CharacterPanel(): JSX.Element {
  const table = watchTable();
  const who = shownCharacter();
  useEffect(() => () => void (question.value = lastPlay.value = null), [who]);
  if (who < 0) return <Characters />;

  const view = editing.value ? table.sheet(who) : loadedCore().sheetInPlay(table, who);
  const menu = loadedCore().playMenu(table, who);
  const canRoll = view.sections.some(
    ({ abilities, skills, saves, lists }) =>
      abilities.length + skills.length + saves.length > 0 ||
      lists.some(({ rows }) => rows.some(({ checks }) => checks.length > 0)),
  );
  return (
    <>
      <Characters />
      <PartySheet />
      <div class="sheet-bar">
        <div class="row">
          {canRoll && <Difficulty menu={menu} />}
          <UndoButton />
          <button
            class={editing.value ? "control primary" : "control"}
            onClick={() => (editing.value = !editing.value)}
          >
            {editing.value ? words.done : words.edit}
          </button>
        </div>
        {canRoll && <RollExtras menu={menu} view={view} />}
      </div>
      {editing.value && <CharacterTools key={`tools ${who}`} table={table} who={who} name={view.name} />}
      {editing.value && <Misfits who={who} />}
      {menu.unreachable && <p class="caution">{menu.unreachable}</p>}
      <Sheet
        key={who}
        clocks={<Clocks clocks={table.clocks()} sizes={menu.clockSizes} />}
        who={who}
        view={view}
        menu={menu}
        edit={editing.value ? editingOf(table, who) : undefined}
      >
        <Bag who={who} />
      </Sheet>
    </>
  );
}
