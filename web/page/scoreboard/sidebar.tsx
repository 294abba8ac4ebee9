import type { JSX } from "preact";
import type { ScoreboardDisplay } from "../../api/index.js";
import { StyledText } from "./styled-text.js";
import { words } from "./wording.js";

type SidebarProps = NonNullable<ScoreboardDisplay["sidebar"]> & { scrolls?: boolean };

export function Sidebar({ title, rows, scrolls }: SidebarProps): JSX.Element {
  return (
    <section class="board-panel board-sidebar" aria-label={words.sidebar} tabIndex={scrolls ? 0 : undefined}>
      <header>
        <StyledText runs={title} />
      </header>
      <ol>
        {rows.map(({ holder, name, value }) => (
          <li key={holder}>
            <StyledText runs={name} /> <b>{value}</b>
          </li>
        ))}
      </ol>
    </section>
  );
}
