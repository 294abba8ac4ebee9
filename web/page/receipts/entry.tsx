import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";
import type { AppliedReply, CommandResult, TagDetails } from "../../api/index.js";
import { StyledText } from "../scoreboard/styled-text.js";
import { singleClick } from "../widgets/single-click.js";
import type { Entry, Undoable } from "../workspace/log.js";
import { canUndoAlone, moveStep } from "../workspace/undo.js";
import { RollCardView } from "./roll-card.js";
import { words } from "./wording.js";

/** A line that starts with ✓ or ✗. */
function Lamp({ ok, children }: { ok: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <div class="lamp-line">
      <span class={ok ? "good" : "bad"} role="img" aria-label={ok ? words.succeeded : words.failed}>
        {ok ? "✓" : "✗"}
      </span>
      <div>{children}</div>
    </div>
  );
}

function Receipt({ details }: { details: TagDetails }): JSX.Element {
  const { text, summary, refused, refusal, hint, roll } = details;
  const cause = hint?.message ?? refusal?.message;
  return (
    <Lamp ok={!refused}>
      {roll ? <RollCardView roll={roll} /> : <code class="digest">{summary}</code>}
      {cause && <p class="caution">{cause}</p>}
      <code class="receipt quiet">{text}</code>
    </Lamp>
  );
}

function Reply({ reply }: { reply: AppliedReply }): JSX.Element {
  return (
    <>
      {reply.narration.trim() && <p class="narration">{reply.narration.trim()}</p>}
      {reply.notInForce && <p class="caution">{reply.notInForce.message}</p>}
      {reply.slips.map(({ text, message }) => (
        <Lamp ok={false}>
          <code class="digest">{text}</code>
          <p class="caution">{message}</p>
        </Lamp>
      ))}
      {reply.details.map((details) => (
        <Receipt details={details} />
      ))}
    </>
  );
}

const mostLinesShown = 200;

function Command({ input, result }: { input: string; result: CommandResult }): JSX.Element {
  const faultAt = result.failure ? result.failure.column - 1 : input.length;
  const leftOut = Math.max(0, result.lines.length - mostLinesShown);
  return (
    <Lamp ok={result.ok && !result.stopped}>
      <code class="quiet">
        {input.slice(0, faultAt)}
        {result.failure && <mark title={words.column(faultAt + 1)}>{input.slice(faultAt) || " "}</mark>}
      </code>
      {leftOut > 0 && <p class="quiet">{words.earlierLines(leftOut)}</p>}
      {result.lines.slice(leftOut).map(({ kind, runs, to }) => (
        <p class={kind === "error" ? "output bad" : "output"}>
          {to && <span class="quiet">{words.to(to.join(", "))}</span>}
          <StyledText runs={runs} />
        </p>
      ))}
    </Lamp>
  );
}

function Functions({ defined, diagnostics, missing }: Extract<Entry, { kind: "functions" }>): JSX.Element {
  return (
    <>
      {defined.length > 0 && <Lamp ok>{words.functionsReady(defined.join(", "))}</Lamp>}
      {diagnostics.map((found) => (
        <Lamp ok={false}>
          {words.functionLeftOut(found.function, found.line, found.column)} {found.message}
        </Lamp>
      ))}
      {missing.length > 0 && <p class="caution">{words.functionsMissing(missing.join(", "))}</p>}
    </>
  );
}

/** A component of its own, so that a change of the table redraws only the buttons. */
function UndoButton({ undo, onUndone }: { undo: Undoable; onUndone: () => void }): JSX.Element | null {
  if (!canUndoAlone(undo.work, undo.step)) return null;
  return (
    <button class="control undo" onClick={singleClick(() => moveStep(undo.work, "undo", undo.step) && onUndone())}>
      {words.undo}
    </button>
  );
}

export function EntryView({ entry }: { entry: Entry }): JSX.Element {
  const element = useRef<HTMLDivElement>(null);
  const undone = entry.undo?.step.isUndone.value;

  function keepFocus(): void {
    // The button is about to disappear, so move the focus first.
    element.current?.focus();
  }

  return (
    <div ref={element} class={undone ? "entry undone" : "entry"} tabIndex={-1}>
      {undone ? (
        <span class="undo quiet">{words.undone}</span>
      ) : (
        entry.undo && <UndoButton undo={entry.undo} onUndone={keepFocus} />
      )}
      {entry.kind === "reply" && <Reply reply={entry.reply} />}
      {entry.kind === "change" && <Lamp ok>{entry.input}</Lamp>}
      {entry.kind === "command" && <Command input={entry.input} result={entry.result} />}
      {entry.kind === "functions" && <Functions {...entry} />}
      {entry.kind === "error" && (
        <Lamp ok={false}>
          <code class="one-line quiet">{entry.input.slice(0, 200)}</code>
          <p class="bad">{entry.message}</p>
        </Lamp>
      )}
    </div>
  );
}
