import type { JSX } from "preact";
import type { TextRun } from "../../api/index.js";
import "./styled-text.css";

function colorOf({ color }: TextRun): string | undefined {
  return color === undefined || color.startsWith("#") ? color : `var(--team-${color})`;
}

/** Chat, titles and names, in Minecraft's colours and formats. */
export function StyledText({ runs }: { runs: TextRun[] }): JSX.Element {
  return (
    <span class="styled-text">
      {runs.map((run) => (
        <span class={run.formats?.join(" ")} data-color={run.color} style={{ color: colorOf(run) }}>
          {run.text}
        </span>
      ))}
    </span>
  );
}
