import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { language } from "../base/language.js";
import { documentNames, type Editor, errorCount } from "./editor.js";
import { explain, type Explanation, HelpText } from "./help.js";
import { runTool, shortcutOf, type ToolName } from "./tools.js";
import { words } from "./wording.js";

function ToolButton({ editor, name }: { editor: Editor; name: Exclude<ToolName, "fix"> }): JSX.Element {
  const [label, meaning] = words.tools[name];
  return (
    <button class="tool" title={`${meaning} (${shortcutOf(name)})`} onClick={() => runTool(editor, name)}>
      {label}
    </button>
  );
}

function DocumentTabs({ editor }: { editor: Editor }): JSX.Element {
  function moveByArrow(event: KeyboardEvent): void {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    const other = editor.shown === "ruleset" ? "arena" : "ruleset";
    editor.show(other);
    (event.currentTarget as HTMLElement).querySelectorAll("button")[documentNames.indexOf(other)]?.focus();
  }

  return (
    <div class="tabs" role="tablist" aria-label={words.documents} onKeyDown={moveByArrow}>
      {documentNames.map((name) => {
        const isOpen = editor.shown === name;
        const errors = isOpen ? 0 : errorCount(editor.findings[name].value);
        return (
          <button role="tab" aria-selected={isOpen} tabIndex={isOpen ? 0 : -1} onClick={() => editor.show(name)}>
            {words.tab[name]}
            {errors > 0 && (
              <b class="bad" title={words.errors(errors)}>
                {" "}
                ✗{errors}
              </b>
            )}
          </button>
        );
      })}
    </div>
  );
}

export function Toolbar({ editor }: { editor: Editor }): JSX.Element {
  return (
    <div class="editor-tools">
      <DocumentTabs editor={editor} />
      <div class="tools" role="group" aria-label={words.toolsName}>
        {(["suggest", "outline", "find", "fold", "format"] as const).map((name) => (
          <ToolButton editor={editor} name={name} />
        ))}
      </div>
    </div>
  );
}

/** Shows the hover help for the cursor's position. It waits for a pause, so that typing stays quick. */
export function CursorHelp({ editor }: { editor: Editor }): JSX.Element {
  const millisecondsOfQuiet = 250;
  const found = useSignal<Explanation>({ help: null, name: null });
  useSignalEffect(() => {
    void [editor.cursorRevision.value, language.value];
    const name = editor.shown;
    const timer = setTimeout(() => {
      found.value = explain(editor, name, editor.views[name].state.selection.main.head);
    }, millisecondsOfQuiet);
    return () => clearTimeout(timer);
  });

  return (
    <div class="cursor-help">
      <div role="note" aria-label={words.atCursor} tabIndex={0}>
        {found.value.help ? <HelpText {...found.value} document={editor.shown} /> : <p class="quiet">{words.hint}</p>}
      </div>
      <div class="tools" role="group" aria-label={words.nameTools}>
        {(["definition", "uses", "rename"] as const).map((name) => (
          <ToolButton editor={editor} name={name} />
        ))}
      </div>
    </div>
  );
}
