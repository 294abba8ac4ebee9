import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { language } from "../base/language.js";
import { core } from "../workspace/state.js";
import { documentNames, errorCount, findings, openDocument } from "./desk.js";
import { show } from "./editor.js";
import { explain, type Explanation, HelpText } from "./help.js";
import { runTool, shortcutOf, type ToolName } from "./tools.js";
import { cursorVersion, views } from "./views.js";
import { words } from "./wording.js";

function ToolButton({ name }: { name: Exclude<ToolName, "fix"> }): JSX.Element {
  const [label, meaning] = words.tools[name];
  return (
    <button class="tool" title={`${meaning} (${shortcutOf(name)})`} onClick={() => runTool(name)}>
      {label}
    </button>
  );
}

function DocumentTabs(): JSX.Element {
  function moveByArrow(event: KeyboardEvent): void {
    if (event.key !== "ArrowLeft" && event.key !== "ArrowRight") return;
    const other = openDocument.peek() === "ruleset" ? "arena" : "ruleset";
    show(other);
    (event.currentTarget as HTMLElement).querySelectorAll("button")[documentNames.indexOf(other)]?.focus();
  }

  return (
    <div class="tabs" role="tablist" aria-label={words.documents} onKeyDown={moveByArrow}>
      {documentNames.map((name) => {
        const isOpen = openDocument.value === name;
        const errors = isOpen ? 0 : errorCount(findings[name].value);
        return (
          <button role="tab" aria-selected={isOpen} tabIndex={isOpen ? 0 : -1} onClick={() => show(name)}>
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

export function Toolbar(): JSX.Element {
  return (
    <div class="editor-tools">
      <DocumentTabs />
      <div class="tools" role="group" aria-label={words.toolsName}>
        {(["suggest", "outline", "find", "fold", "format"] as const).map((name) => (
          <ToolButton name={name} />
        ))}
      </div>
    </div>
  );
}

/** Shows the hover help for the cursor's position. It waits for a pause, so that typing stays quick. */
export function CursorHelp(): JSX.Element {
  const millisecondsOfQuiet = 250;
  const found = useSignal<Explanation>({ help: null, name: null });
  useSignalEffect(() => {
    void [cursorVersion.value, language.value, core.value];
    const name = openDocument.value;
    const timer = setTimeout(() => {
      const { state } = views[name];
      found.value = explain(name, state, state.selection.main.head);
    }, millisecondsOfQuiet);
    return () => clearTimeout(timer);
  });

  return (
    <div class="cursor-help">
      <div role="note" aria-label={words.atCursor} tabIndex={0}>
        {found.value.help ? (
          <HelpText {...found.value} document={openDocument.value} />
        ) : (
          <p class="quiet">{words.hint}</p>
        )}
      </div>
      <div class="tools" role="group" aria-label={words.nameTools}>
        {(["definition", "uses", "rename"] as const).map((name) => (
          <ToolButton name={name} />
        ))}
      </div>
    </div>
  );
}
