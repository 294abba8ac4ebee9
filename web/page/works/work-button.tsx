import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../widgets/dialog.js";
import { Tabs } from "../widgets/tabs.js";
import { useWorkspace } from "../workspace/context.js";
import { Bin } from "./bin.js";
import { VersionList } from "./version-list.js";
import { words } from "./wording.js";
import { WorkList } from "./work-list.js";
import "./works.css";

/** Opens the dialog of works, earlier versions and the bin. */
export function WorkButton(): JSX.Element {
  const { library, work } = useWorkspace();
  const [isShown, setShown] = useState(false);
  const close = (): void => setShown(false);

  function show(): void {
    work.autosave.flush();
    setShown(true);
  }

  return (
    <>
      <button class="control" aria-haspopup="dialog" onClick={show}>
        {words.yourWork}
        {library.fault.value && <span class="bad"> · {words.notSaved}</span>}
      </button>
      {isShown && (
        <Dialog title={words.yourWork} onClose={close}>
          <div class="works">
            <Tabs
              label={words.yourWork}
              tabs={[
                { name: words.tabs.works, panel: <WorkList onClose={close} /> },
                { name: words.tabs.versions, panel: <VersionList onClose={close} /> },
                { name: words.tabs.bin, panel: <Bin onClose={close} /> },
              ]}
            />
          </div>
        </Dialog>
      )}
    </>
  );
}
