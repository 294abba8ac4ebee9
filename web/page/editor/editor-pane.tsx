import { useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { rulesetText } from "../documents.js";
import { examples } from "../examples.js";
import { report } from "../state.js";
import { download, OpenButton } from "../widgets/files.js";
import { editor, underline } from "./editor.js";
import { openRuleset, openRulesetFile } from "./open.js";
import { Verdict } from "./verdict.js";
import "./editor.css";

function mountEditor(host: HTMLElement | null): void {
  host?.append(editor.dom);
}

function pickExample(picker: HTMLSelectElement): void {
  const example = examples.find(({ id }) => id === picker.value);
  picker.value = "";
  if (example) openRuleset(example.title, example.text);
}

export function EditorPane(): JSX.Element {
  useSignalEffect(() => {
    const diagnostics = report.value?.diagnostics ?? [];
    // The report changes inside CodeMirror's own update, where it takes no transaction.
    queueMicrotask(() => underline(diagnostics));
  });

  return (
    <section class="pane editor-pane" aria-label="Ruleset">
      <div class="pane-bar">
        <h2>Ruleset</h2>
        <select class="control examples" aria-label="Examples" onChange={(event) => pickExample(event.currentTarget)}>
          <option value="" selected hidden>
            Examples
          </option>
          {examples.map(({ id, title }) => (
            <option value={id}>{title}</option>
          ))}
        </select>
        <OpenButton title="Open a ruleset file" accept=".json,.txt" onOpen={([file]) => openRulesetFile(file)}>
          Open
        </OpenButton>
        <button class="control" onClick={() => download(`${report.value?.id ?? "ruleset"}.json`, rulesetText.value)}>
          Download
        </button>
      </div>
      <div class="editor-host" ref={mountEditor} />
      <Verdict />
    </section>
  );
}
