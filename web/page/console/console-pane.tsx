import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { examples } from "../examples.js";
import { lastValid } from "../state.js";
import { OpenButton } from "../widgets/files.js";
import { attempt } from "../widgets/notice.js";
import { CommandInput, offerCommand } from "./command-input.js";
import { EntryView } from "./entry.js";
import { entries } from "./log.js";
import { defineFunctions } from "./run.js";
import "./console.css";

/** For a ruleset that is not one of the examples. An unfinished tag opens the completions. */
const starters = ['[sheet: op="', '[skill_check: skill="', "help"];

function CommandsToTry(): JSX.Element {
  const example = examples.find(({ id }) => id === lastValid.value?.report.id);
  return (
    <ul class="to-try" aria-label="Commands to try">
      {(example?.commands ?? starters).map((command) => (
        <li>
          <button class="link" title={command} onClick={() => offerCommand(command)}>
            <code>{command}</code>
          </button>
        </li>
      ))}
    </ul>
  );
}

function Log(): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // The start of the newest entry, since a long reply may be taller than the log.
    const newest = log.current?.lastElementChild;
    if (newest instanceof HTMLElement) log.current?.scrollTo({ top: newest.offsetTop });
  }, [entries.value]);

  return (
    <div ref={log} class="console-log" role="log" aria-label="Console" tabIndex={0}>
      {entries.value.map((entry) => (
        <EntryView key={entry.id} entry={entry} />
      ))}
    </div>
  );
}

export function ConsolePane(): JSX.Element {
  // The commands cover an empty log. The button overrules that until the next entry.
  const choice = useSignal<{ shows: boolean; during: unknown } | null>(null);
  const showsCommands = choice.value?.during === entries.value ? choice.value.shows : entries.value.length === 0;

  return (
    <section class="pane console-pane" aria-label="Commands">
      <div class="pane-bar">
        <h2>Console</h2>
        <button
          class="control"
          aria-expanded={showsCommands}
          onClick={() => (choice.value = { shows: !showsCommands, during: entries.value })}
        >
          Commands to try
        </button>
        <OpenButton
          title="Add .mcfunction files. They can be dropped on the page too."
          accept=".mcfunction"
          multiple
          onOpen={(files) => attempt(() => defineFunctions(files))}
        >
          Add functions
        </OpenButton>
        <button class="control" disabled={entries.value.length === 0} onClick={() => (entries.value = [])}>
          Clear
        </button>
      </div>
      <div class="console-body">
        <Log />
        {showsCommands && <CommandsToTry />}
      </div>
      <CommandInput />
    </section>
  );
}
