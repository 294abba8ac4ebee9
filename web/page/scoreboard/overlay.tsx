import type { ReadonlySignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Scoreboard } from "../../api/index.js";
import { DeathFeed } from "./death-feed.js";
import { NameTags, type PlaceTag } from "./name-tags.js";
import { PlayerList } from "./player-list.js";
import { Sidebar } from "./sidebar.js";
import "./overlay.css";

interface OverlayProps {
  board: Scoreboard;
  /** Changes with each drawn frame and each command. */
  frame: ReadonlySignal<number>;
  listOpen: boolean;
  place: PlaceTag;
}

/** All that the scoreboard draws over the arena. It fills its positioned parent, and shows only new deaths. */
export function ScoreboardOverlay({ board, frame, listOpen, place }: OverlayProps): JSX.Element | null {
  const now = frame.value;
  const { sidebar, list } = useMemo(() => board.display(), [board, board.revision]);
  // Tags follow the entities, which come, go and move with no change to the board.
  const tags = useMemo(() => board.nameTags(), [board, board.revision, now]);
  const sidebarPanel = useMemo(() => sidebar && <Sidebar {...sidebar} />, [sidebar]);
  const [lastFaded, setLastFaded] = useState(() => board.deathMessages().at(-1)?.id ?? 0);
  const deaths = useMemo(() => board.deathMessages(), [board, board.revision]).filter(({ id }) => id > lastFaded);

  const showList = listOpen && list.length > 0;
  if (!sidebar && !showList && tags.length === 0 && deaths.length === 0) return null;
  return (
    <div class="board-overlay">
      <NameTags tags={tags} place={place} />
      {sidebarPanel}
      {deaths.length > 0 && <DeathFeed messages={deaths} onFaded={setLastFaded} />}
      {showList && <PlayerList rows={list} />}
    </div>
  );
}
