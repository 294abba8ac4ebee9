import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import type { Message } from "../../api/index.js";
import { log } from "../workspace/log.js";
import { changeTableWithUndo } from "../workspace/replace.js";
import { changeTable, watchTable } from "../workspace/state.js";
import { words } from "./wording.js";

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
        aria-label={props.how === "regenerate" ? words.newSwipe : words.addedText}
        placeholder={words.rewriteHelp}
        rows={4}
        value={text}
        onInput={(event) => (text.value = event.currentTarget.value)}
      />
      <div class="row">
        <button class="control primary">{words.apply}</button>
        <button class="control" type="button" onClick={props.onDone}>
          {words.cancel}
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
      {step(words.previousSwipe, "‹", active - 1)}
      {active + 1}/{swipes.length}
      {step(words.nextSwipe, "›", active + 1)}
      <button
        class="control"
        onClick={() => changeTableWithUndo(words.swipeDeleted, (table) => table.deleteSwipe(active, index))}
      >
        {words.deleteSwipe}
      </button>
    </span>
  );
}

function MessageView({ message }: { message: Message }): JSX.Element {
  const rewrite = useSignal<Rewrite | null>(null);
  const { index, active, swipes } = message;
  return (
    <li class="message stack" aria-label={words.reply(index + 1)}>
      <div class="row">
        <h3>{words.reply(index + 1)}</h3>
        {swipes.length > 1 && <Swipes message={message} />}
      </div>
      <pre tabIndex={0}>{swipes[active]?.text}</pre>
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
            {words.regenerate}
          </button>
          <button class="control" onClick={() => (rewrite.value = "continueReply")}>
            {words.continue}
          </button>
          <button
            class="control end"
            onClick={() => changeTableWithUndo(words.replyDeleted, (table) => table.deleteMessage(index))}
          >
            {words.delete}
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
    return <p class="quiet">{words.noHistory}</p>;
  }
  return (
    <>
      <small>{words.historyHelp}</small>
      <ol class="stack">
        {messages.toReversed().map((message) => (
          <MessageView key={message.index} message={message} />
        ))}
      </ol>
      {messages[0]?.index !== 0 && (
        <button class="control" onClick={() => (shown.value += messagesPerPage)}>
          {words.earlier}
        </button>
      )}
    </>
  );
}
