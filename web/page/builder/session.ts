// Which wizard is open. The answers are in the table, so closing it loses nothing.
import { signal } from "@preact/signals";
import type { BuilderAnswer, Table } from "../../api/index.js";
import { attempt } from "../widgets/notice.js";
import { typingBox } from "../widgets/typing-box.js";
import { perWork, useWork } from "../workspace/context.js";
import { changeTable } from "../workspace/undo.js";
import type { Work } from "../workspace/work.js";

export type Subject = number | "$new" | "$party";
type Status = "none" | "ready" | "draft";

/** The id of the last step. No id of a ruleset's own can start with "$". */
export const summary = "$summary";

export class Session {
  /** By subject, the step on show: its id, or `summary`. */
  readonly shownSteps = signal<Partial<Record<Subject, string>>>({});
  /** Whose button takes the focus when it is next drawn. */
  returnFocusTo: Subject | null = null;
  readonly #open = signal<Subject | null>(null);

  constructor(readonly work: Work) {}

  statusOf(who: Subject): Status {
    const { core } = this.work;
    return core.builderStatus(this.work.watchTable(), who);
  }

  openSubject(): Subject | null {
    const who = this.#open.value;
    return who !== null && this.statusOf(who) !== "none" ? who : null;
  }

  open(who: Subject): void {
    this.#open.value = who;
  }

  close(): void {
    this.returnFocusTo = this.#open.peek();
    this.#open.value = null;
  }

  showStep(who: Subject, step: string | undefined): void {
    // As an attempt, it takes away the refusal that the last step left on show.
    attempt(() => (this.shownSteps.value = { ...this.shownSteps.value, [who]: step }));
  }

  readonly answer = (given: BuilderAnswer): void => {
    const who = this.#open.peek();
    if (who === null) return;
    const table = (current: Table): void => {
      const refusal = current.answerBuilder(who, given);
      if (refusal) throw new Error(refusal.message);
    };
    // Looking at a step is no action of the user's, so it is not an undo step.
    if (given.do === "show") attempt(() => this.work.amendTable(table));
    else changeTable(this.work, "builder", table, typingBox());
  };
}

const sessionOf = perWork((work) => new Session(work));
export const useSession = (): Session => sessionOf(useWork());
