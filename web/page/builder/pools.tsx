import type { JSX } from "preact";
import type { BuilderPool } from "../../api/index.js";
import { AnswerButton, Budget } from "./parts.js";
import { words } from "./wording.js";

/** What is left in a pool, and how to mend it when its purchases do not apply. */
export function Pool({ pool }: { pool: BuilderPool }): JSX.Element {
  return (
    <div class="builder-pool">
      <Budget {...pool} />
      {pool.creditLimit > 0 && <small>{words.credit(pool.credit, pool.creditLimit)}</small>}
      {pool.troubles.length > 0 && (
        <p class="bad">
          {pool.troubles.map(({ message }) => message).join(" ")} {words.suspended}
        </p>
      )}
      {pool.stale.length > 0 && (
        <div class="row">
          <AnswerButton gives={{ do: "reprice", id: pool.id }}>{words.reprice}</AnswerButton>
          {pool.stale.map(({ step, id, label }) => (
            <AnswerButton gives={{ do: "refund", step, id }}>{words.refund(label)}</AnswerButton>
          ))}
        </div>
      )}
    </div>
  );
}
