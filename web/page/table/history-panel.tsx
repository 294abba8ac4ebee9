import { type Signal, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { onCopy } from "../../api/copy.js";
import type { AppliedReply, Message, Table } from "../../api/index.js";
import { attempt, notify } from "../widgets/notice.js";
import { singleClick } from "../widgets/single-click.js";
import { perWork, useWork } from "../workspace/context.js";
import type { Step } from "../workspace/history.js";
import { changeAndTell, changeTable } from "../workspace/undo.js";
import type { Work } from "../workspace/work.js";
import { words } from "./wording.js";

const messagesPerPage = 20;

interface Rewrite {
  how: "regenerate" | "continueReply";
  /** Where the message was last seen, and its first reply, by which it is found again when messages move. */
  index: number;
  firstReply: string;
  /** The deletions of earlier replies since then. Each moves the message up for as long as it is not undone. */
  shifts: Step[];
  text: string;
}

/** The open forms. Deleting a reply renumbers the later ones, so a form cannot go by the number alone. */
const rewritesOf = perWork(() => signal<readonly Signal<Rewrite>[]>([]));

const indexOf = ({ index, shifts }: Rewrite): number => index - shifts.filter(({ isUndone }) => !isUndone.value).length;

/** Of the messages that began with the form's reply, the nearest to where it was. */
function messageFor(form: Rewrite, messages: Message[]): Message | undefined {
  const [index, { firstReply }] = [indexOf(form), form];
  return messages
    .filter(({ swipes }) => swipes.some(({ reply }) => reply === firstReply))
    .sort((one, other) => Math.abs(one.index - index) - Math.abs(other.index - index))[0];
}

function replayAfter(work: Work, index: number): void {
  // The dice are part of the table, so a trial on a copy comes out as the replay will.
  let trial: AppliedReply[] = [];
  if (!attempt(() => (trial = onCopy(work.core, work.table, (copy) => copy.replayAfter(index))))) return;
  const refused = trial.flatMap(({ details }) => details).filter((tag) => tag.refused).length;
  changeAndTell(work, "rewriteReply", words.replayed(trial.length, refused), {
    table(table) {
      for (const reply of table.replayAfter(index)) work.log.add(reply.text, { kind: "reply", reply });
    },
  });
}

/** Changes a reply. If the sheets do not follow, because later replies stand in between, it offers to replay those. */
function rewrite(work: Work, index: number, change: (table: Table) => void): void {
  if (!changeTable(work, "rewriteReply", change) || work.table.history(index + 1).length === 0) return;
  const revision = work.tableRevision.peek();
  const isOpen = (): boolean => work.isOpen.value && work.tableRevision.value === revision;
  notify(words.presentUnchanged, { label: words.replay, isOpen, run: () => replayAfter(work, index) });
}

function deleteMessage(work: Work, index: number): void {
  const change = { table: (table: Table) => table.deleteMessage(index), keep: { reason: "deleteReply" } } as const;
  if (!changeAndTell(work, "deleteReply", words.replyDeleted, change)) return;
  const step = work.history.next("undo", ["table"])!;
  for (const form of rewritesOf(work).value) {
    if (indexOf(form.value) > index) form.value = { ...form.value, shifts: [...form.value.shifts, step] };
  }
}

function RewriteForm({ form, index }: { form: Signal<Rewrite>; index: number }): JSX.Element {
  const work = useWork();
  const { how, text } = form.value;
  const close = (): void => void (rewritesOf(work).value = rewritesOf(work).value.filter((other) => other !== form));

  function submit(event: Event): void {
    event.preventDefault();
    rewrite(work, index, (table) => {
      work.log.add(text, { kind: "reply", reply: table[how](text, index) });
      close();
    });
  }

  return (
    <form class="stack" onSubmit={submit}>
      <textarea
        class="control"
        aria-label={how === "regenerate" ? words.newSwipe : words.addedText}
        placeholder={words.rewriteHelp}
        rows={4}
        value={text}
        onInput={(event) => (form.value = { ...form.value, text: event.currentTarget.value })}
      />
      <div class="row">
        <button class="control primary">{words.apply}</button>
        <button class="control" type="button" onClick={close}>
          {words.cancel}
        </button>
      </div>
    </form>
  );
}

function Swipes({ message: { index, active, swipes } }: { message: Message }): JSX.Element {
  const work = useWork();
  const deleteSwipe = (): boolean =>
    changeAndTell(work, "deleteSwipe", words.swipeDeleted, {
      table: (table) => table.deleteSwipe(active, index),
      keep: { reason: "deleteSwipe" },
    });
  const step = (label: string, sign: string, swipe: number): JSX.Element => (
    <button
      class="control"
      aria-label={label}
      disabled={!swipes[swipe]}
      onClick={() => rewrite(work, index, (table) => table.selectSwipe(swipe, index))}
    >
      {sign}
    </button>
  );
  return (
    <span class="row end">
      {step(words.previousSwipe, "‹", active - 1)}
      {active + 1}/{swipes.length}
      {step(words.nextSwipe, "›", active + 1)}
      <button class="control" onClick={singleClick(deleteSwipe)}>
        {words.deleteSwipe}
      </button>
    </span>
  );
}

function MessageView({
  message,
  form,
  isLatest,
}: {
  message: Message;
  form?: Signal<Rewrite>;
  isLatest: boolean;
}): JSX.Element {
  const work = useWork();
  const { index, active, swipes } = message;

  function openForm(how: Rewrite["how"], text = ""): void {
    const opened = signal<Rewrite>({ how, text, index, shifts: [], firstReply: swipes[0]?.reply ?? "" });
    rewritesOf(work).value = [...rewritesOf(work).value, opened];
  }

  return (
    <li class="message stack" aria-label={words.reply(index + 1)}>
      <div class="row">
        <h3>{words.reply(index + 1)}</h3>
        {swipes.length > 1 && <Swipes message={message} />}
      </div>
      <pre tabIndex={0}>{swipes[active]?.text}</pre>
      {form ? (
        <RewriteForm form={form} index={index} />
      ) : (
        <div class="row">
          <button class="control" onClick={() => openForm("regenerate", swipes[active]?.reply)}>
            {words.regenerate}
          </button>
          <button class="control" onClick={() => openForm("continueReply")}>
            {words.continue}
          </button>
          {!isLatest && (
            <button class="control" title={words.replayHelp} onClick={singleClick(() => replayAfter(work, index))}>
              {words.replay}
            </button>
          )}
          <button class="control end" onClick={singleClick(() => deleteMessage(work, index))}>
            {words.delete}
          </button>
        </div>
      )}
    </li>
  );
}

export function HistoryPanel(): JSX.Element {
  const shown = useSignal(messagesPerPage);
  const work = useWork();
  const messages = work.watchTable().history(-shown.value);
  const forms = new Map(rewritesOf(work).value.map((form) => [messageFor(form.value, messages), form]));
  if (messages.length === 0) {
    return <p class="quiet">{words.noHistory}</p>;
  }
  return (
    <>
      <small>{words.historyHelp}</small>
      <ol class="stack">
        {messages.toReversed().map((message) => (
          <MessageView
            key={message.index}
            message={message}
            form={forms.get(message)}
            isLatest={message === messages.at(-1)}
          />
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
