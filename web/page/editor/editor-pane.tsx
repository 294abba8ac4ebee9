import type { JSX } from "preact";
import { OpenButton } from "../widgets/files.js";
import { examples } from "../workspace/examples.js";
import { editorRequest } from "../workspace/state.js";
import { openDocument } from "./desk.js";
import { Drawer } from "./drawer.js";
import { jumpToPointer, show } from "./editor.js";
import { underlineFindings } from "./fixes.js";
import { downloadOpenDocument, openExample, openFile, openTemplate, revertToLastValid } from "./open.js";
import { CursorHelp, Toolbar } from "./toolbar.js";
import { bindShortcuts } from "./tools.js";
import { Verdict } from "./verdict.js";
import { views } from "./views.js";
import { words } from "./wording.js";
import "./editor.css";

underlineFindings();
bindShortcuts();
editorRequest.subscribe((request) => {
  if (request?.kind === "show") jumpToPointer(request.pointer);
  if (request?.kind === "revert") revertToLastValid();
});

function mountEditors(host: HTMLElement | null): void {
  host?.append(views.ruleset.dom, views.arena.dom);
  show(openDocument.peek());
}

function pickExample(picker: HTMLSelectElement): void {
  const example = examples.find(({ id }) => id === picker.value);
  picker.value = "";
  if (example) openExample(example);
}

export function EditorPane(): JSX.Element {
  const name = openDocument.value;
  return (
    <section class="pane editor-pane" aria-label={words.title}>
      <div class="pane-bar">
        <h2>{words.title}</h2>
        <button class="control" title={words.newRuleset} onClick={openTemplate}>
          {words.new}
        </button>
        <select
          class="control examples"
          aria-label={words.examples}
          onChange={(event) => pickExample(event.currentTarget)}
        >
          <option value="" selected hidden>
            {words.examples}
          </option>
          {examples.map(({ id, title }) => (
            <option value={id}>{title}</option>
          ))}
        </select>
        <OpenButton title={words.openFile[name]} accept=".json,.txt" onOpen={([file]) => openFile(file, name)}>
          {words.open}
        </OpenButton>
        <button class="control" onClick={downloadOpenDocument}>
          {words.download}
        </button>
      </div>
      <Toolbar />
      <Drawer />
      <div class="editor-host" role="tabpanel" aria-label={words.tab[name]} ref={mountEditors} />
      <CursorHelp />
      <Verdict />
    </section>
  );
}
