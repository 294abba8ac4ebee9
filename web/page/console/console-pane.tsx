import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { EntryView } from "../receipts/entry.js";
import { OpenButton } from "../widgets/files.js";
import { attempt } from "../widgets/notice.js";
import { examples } from "../workspace/examples.js";
import { entries } from "../workspace/log.js";
import { lastValid } from "../workspace/state.js";
import { CommandInput, offerCommand } from "./command-input.js";
import { GameBlock } from "./game-block.js";
import { defineFunctions } from "./run.js";
import { words } from "./wording.js";
import "./console.css";

/** For a ruleset that is not one of the examples. An unfinished tag opens the completions. */
const starters = ['[sheet: op="', '[skill_check: skill="', "help"];

function CommandsToTry(): JSX.Element {
  const example = examples.find(({ id }) => id === lastValid.value?.report.id);
  return (
    <ul class="to-try" aria-label={words.toTry}>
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

/** Scrolls to the start of the user's newest entry, which may be taller than the log. The game never scrolls it away. */
function showNewest(log: HTMLElement): void {
  const newest = [...log.querySelectorAll<HTMLElement>(".entry")].at(-1);
  if (newest) log.scrollTo({ top: newest.offsetTop });
}

function Log({ covered }: { covered: boolean }): JSX.Element {
  const log = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (log.current) showNewest(log.current);
  }, [entries.value]);

  return (
    <div ref={log} class="console-log" role="log" aria-label={words.console} tabIndex={0} inert={covered}>
      {entries.value.map((entry) =>
        entry.kind === "game" ? (
          <GameBlock key={entry.id} lines={entry.lines} />
        ) : (
          <EntryView key={entry.id} entry={entry} />
        ),
      )}
    </div>
  );
}

export function ConsolePane(): JSX.Element {
  // The commands cover an empty log. The button overrules that until the next entry.
  const choice = useSignal<{ shows: boolean; during: unknown } | null>(null);
  const showsCommands = choice.value?.during === entries.value ? choice.value.shows : entries.value.length === 0;

  return (
    <section class="pane console-pane" aria-label={words.commands}>
      <div class="pane-bar">
        <h2>{words.console}</h2>
        <button
          class="control"
          aria-expanded={showsCommands}
          onClick={() => (choice.value = { shows: !showsCommands, during: entries.value })}
        >
          {words.toTry}
        </button>
        <OpenButton
          title={words.addFunctionsHelp}
          accept=".mcfunction"
          multiple
          onOpen={(files) => attempt(() => defineFunctions(files))}
        >
          {words.addFunctions}
        </OpenButton>
        <button class="control" disabled={entries.value.length === 0} onClick={() => (entries.value = [])}>
          {words.clear}
        </button>
      </div>
      <div class="console-body">
        <Log covered={showsCommands} />
        {showsCommands && <CommandsToTry />}
      </div>
      <CommandInput />
    </section>
  );
}
