import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { BuildForm } from "../sheet/build-form.js";
import { Sheet } from "../sheet/sheet.js";
import { changeTable, watchTable } from "../state.js";
import { download, OpenButton, type TextFile } from "../widgets/files.js";
import { CharacterPicker, chosenPlace, shownCharacter } from "./character-picker.js";
import { changeTableWithUndo } from "./replace.js";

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
        aria-label="Name"
        placeholder="Name"
        required
        ref={(input) => void (name.peek() === "" && input?.focus())}
        value={name}
        onInput={(event) => (name.value = event.currentTarget.value)}
      />
      <button class="control primary">Add</button>
      <button class="control" type="button" onClick={onDone}>
        Cancel
      </button>
    </form>
  );
}

export function CharacterPanel(): JSX.Element {
  const adding = useSignal(false);
  const editing = useSignal(false);
  const table = watchTable();
  const who = shownCharacter();
  const sheet = table.sheet(who);

  function importSheet({ path, text }: TextFile): void {
    changeTableWithUndo(`${sheet.name} has the sheet of ${path}.`, (current) =>
      current.setBuild(who, current.importSheet(text)),
    );
  }

  function remove(): void {
    changeTableWithUndo(`${sheet.name} has left the table.`, (current) => current.removeCharacter(who));
  }

  return (
    <>
      <CharacterPicker>
        <button
          class="control"
          aria-label="Add a character"
          title="Add a character"
          onClick={() => (adding.value = true)}
        >
          +
        </button>
        <button class="control end" onClick={() => (editing.value = !editing.value)}>
          {editing.value ? "Done" : "Edit"}
        </button>
      </CharacterPicker>
      {adding.value && <NewCharacter onDone={() => (adding.value = false)} />}
      {editing.value ? (
        <>
          <div class="row">
            <OpenButton title="Take the build of a stored sheet" accept=".json" onOpen={([file]) => importSheet(file)}>
              Import
            </OpenButton>
            <button
              class="control"
              title="Download the sheet as Marinara stores it"
              onClick={() => download(`${sheet.name}.sheet.json`, table.exportSheet(who))}
            >
              Export
            </button>
            <button class="control end" disabled={table.characters().length === 1} onClick={remove}>
              Remove
            </button>
          </div>
          <BuildForm
            key={who}
            view={sheet}
            build={table.build(who)}
            onChange={(build) => changeTable((current) => current.setBuild(who, build))}
          />
        </>
      ) : (
        <Sheet sheet={sheet} />
      )}
    </>
  );
}
