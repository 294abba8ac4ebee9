import "./theme.css";
import "./page.css";
import "./layout.css";
import "./widgets/controls.css";

import { batch } from "@preact/signals";
import { type JSX, render } from "preact";
import { type Core, loadCore } from "../api/core.js";
import type { Bombowa } from "../api/index.js";
import { ConsolePane } from "./console/console-pane.js";
import { acceptDroppedFiles } from "./drop.js";
import { EditorPane } from "./editor/editor-pane.js";
import { GamePane } from "./game/game-pane.js";
import { shareLanguageWith } from "./base/language.js";
import { Masthead } from "./masthead.js";
import { api, arena, core, randomSeed } from "./workspace/state.js";
import { resumeLastWork, startAutosave } from "./workspace/autosave.js";
import { TablePane } from "./table/table-pane.js";
import { Notice } from "./widgets/notice.js";
import { MoreButton, view } from "./view.js";
import { words } from "./wording.js";

declare global {
  interface Window {
    bombowa?: Bombowa;
  }
}

function Page(): JSX.Element {
  return (
    <main class="app" data-view={view}>
      <Masthead />
      <div class="game-slot">
        <GamePane />
      </div>
      <EditorPane />
      <TablePane />
      <ConsolePane />
      <MoreButton />
      <Notice />
    </main>
  );
}

/** Scripts get an instance of their own, which stays English when the page does not. */
function connect([loaded, forScripts]: [Core, Core]): void {
  const bombowa = loaded.bombowa();
  window.bombowa = forScripts.bombowa();
  shareLanguageWith(loaded);
  batch(() => {
    core.value = loaded;
    api.value = bombowa;
    arena.value = bombowa.openArena({ seed: randomSeed() });
    resumeLastWork(bombowa);
  });
  startAutosave();
  acceptDroppedFiles();
}

render(<Page />, document.body);

Promise.all([loadCore(), loadCore()]).then(connect, (error: unknown) =>
  render(
    <p class="fatal" role="alert">
      {words.noWebAssembly(String(error))}
    </p>,
    document.body,
  ),
);
