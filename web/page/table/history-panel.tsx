import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Message } from "../../api/index.js";
import { log } from "../console/log.js";
import { changeTable, watchTable } from "../state.js";
import { changeTableWithUndo } from "./replace.js";

const messagesPerPage = 20;

type Rewrite = "regenerate" | "continueReply";

function RewriteForm(props: { how: Rewrite; index: number; start: string; onDone: () => void }): JSX.Element {
  const text = useSignal(props.start);

  function submit(event: Event): void {
    event.preventDefault();
    changeTable((table) => {
      log(text.value, { kind: "reply", reply: table[props.how](text.value, props.index) });
      props.onDone();
    });
  }

  return (
    <form class="stack" onSubmit={submit}>
      <textarea
        class="control"
        aria-label={props.how === "regenerate" ? "The new swipe" : "Text to add"}
        placeholder="What the Game Master writes next"
        rows={4}
        value={text}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
      <div class="row">
        <button class="control primary">Apply</button>
        <button class="control" type="button" onClick={props.onDone}>
          Cancel
        </button>
      </div>
    </form>
  );
}

function Swipes({ message: { index, active, swipes } }: { message: Message }): JSX.Element {
  const step = (label: string, sign: string, swipe: number): JSX.Element => (
    <button
      class="control"
      aria-label={label}
      disabled={!swipes[swipe]}
      onClick={() => changeTable((table) => table.selectSwipe(swipe, index))}
    >
      {sign}
    </button>
  );
  return (
    <span class="row end">
      {step("Previous swipe", "‹", active - 1)}
      {active + 1}/{swipes.length}
      {step("Next swipe", "›", active + 1)}
      <button
        class="control"
        onClick={() => changeTableWithUndo("The swipe is deleted.", (table) => table.deleteSwipe(active, index))}
      >
        Delete swipe
      </button>
    </span>
  );
}

function MessageView({ message }: { message: Message }): JSX.Element {
  const rewrite = useSignal<Rewrite | null>(null);
  const { index, active, swipes } = message;
  return (
    <li class="message stack" aria-label={`Reply ${index + 1}`}>
      <div class="row">
        <h3>Reply {index + 1}</h3>
        {swipes.length > 1 && <Swipes message={message} />}
      </div>
      <pre>{swipes[active]?.text}</pre>
      {rewrite.value ? (
        <RewriteForm
          how={rewrite.value}
          index={index}
          start={rewrite.value === "regenerate" ? (swipes[active]?.reply ?? "") : ""}
          onDone={() => (rewrite.value = null)}
        />
      ) : (
        <div class="row">
          <button class="control" onClick={() => (rewrite.value = "regenerate")}>
            Regenerate
          </button>
          <button class="control" onClick={() => (rewrite.value = "continueReply")}>
            Continue
          </button>
          <button
            class="control end"
            onClick={() => changeTableWithUndo("The reply is deleted.", (table) => table.deleteMessage(index))}
          >
            Delete
          </button>
        </div>
      )}
    </li>
  );
}

export function HistoryPanel(): JSX.Element {
  const shown = useSignal(messagesPerPage);
  const messages = watchTable().history(-shown.value);
  if (messages.length === 0) {
    return <p class="quiet">Each reply that the console runs comes here, with a snapshot of the table after it.</p>;
  }
  return (
    <>
      <small>The latest reply's snapshot is in force. Changing an older reply replays nothing.</small>
      <ol class="stack">
        {messages.toReversed().map((message) => (
          <MessageView key={message.index} message={message} />
        ))}
      </ol>
      {messages[0]?.index !== 0 && (
        <button class="control" onClick={() => (shown.value += messagesPerPage)}>
          Show earlier replies
        </button>
      )}
    </>
  );
}
