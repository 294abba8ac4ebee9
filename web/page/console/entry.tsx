import type { ComponentChildren, JSX } from "preact";
import type { AppliedReply, CommandResult, TagDetails } from "../../api/index.js";
import { StyledText } from "../scoreboard/styled-text.js";
import type { Entry } from "./log.js";
import { RollCardView } from "./roll-card.js";

/** A comparator's lamp: lit for a success. */
function Lamp({ ok, children }: { ok: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <div class="lamp-line">
      <span class={ok ? "good" : "bad"} role="img" aria-label={ok ? "Succeeded" : "Failed"}>
        {ok ? "✓" : "✗"}
      </span>
      <div>{children}</div>
    </div>
  );
}

function Receipt({ details: { text, digest, refused, hint, roll } }: { details: TagDetails }): JSX.Element {
  return (
    <Lamp ok={!refused}>
      {roll ? <RollCardView roll={roll} /> : <p>{digest}</p>}
      {hint && <p class="caution">{hint.message}</p>}
      <code class="receipt quiet">{text}</code>
    </Lamp>
  );
}

function Reply({ reply }: { reply: AppliedReply }): JSX.Element {
  return (
    <>
      {reply.narration.trim() && <p class="narration">{reply.narration.trim()}</p>}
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
        {result.failure && <mark title={`Column ${faultAt + 1}`}>{input.slice(faultAt) || " "}</mark>}
      </code>
      {leftOut > 0 && <p class="quiet">… {leftOut} earlier lines</p>}
      {result.lines.slice(leftOut).map(({ kind, runs, to }) => (
        <p class={kind === "error" ? "output bad" : "output"}>
          {to && <span class="quiet">to {to.join(", ")}: </span>}
          <StyledText runs={runs} />
        </p>
      ))}
    </Lamp>
  );
}

function Functions({ defined, diagnostics, missing }: Extract<Entry, { kind: "functions" }>): JSX.Element {
  return (
    <>
      {defined.length > 0 && <Lamp ok>Ready for the function command: {defined.join(", ")}</Lamp>}
      {diagnostics.map((found) => (
        <Lamp ok={false}>
          {found.function} was left out. Line {found.line}, column {found.column}: {found.message}
        </Lamp>
      ))}
      {missing.length > 0 && (
        <p class="caution">
          Called, but not defined: {missing.join(", ")}. To keep namespaces, drop the data pack's folder.
        </p>
      )}
    </>
  );
}

export function EntryView({ entry }: { entry: Entry }): JSX.Element {
  return (
    <div class="entry">
      {entry.kind === "reply" && <Reply reply={entry.reply} />}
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
