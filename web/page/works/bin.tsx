// Deleted works, and the open work's removed characters and reset tables. The last two are earlier versions of it.
import type { JSX } from "preact";
import type { ListedVersion } from "../storage/library.js";
import { useLoaded } from "../widgets/loaded.js";
import { useWorkspace } from "../workspace/context.js";
import { binnedNames, bringBackCharacter, bringBackTable } from "../workspace/restoring.js";
import { detailsOf, distinctName, EraseButton, Row, RowButton } from "./row.js";
import { useVersions } from "./version-list.js";
import { words } from "./wording.js";

export function Bin({ onClose }: { onClose: () => void }): JSX.Element | null {
  const { library, work } = useWorkspace();
  const [stored, versions] = [useLoaded(() => library.list(), [library.revision.value]), useVersions()];
  if (!stored || !versions) return null;
  const { id: openId } = work.autosave.slot;
  const works = stored.filter(({ id, deletedAt }) => deletedAt && id !== openId);
  const [present, binned] = [work.watchTable().characters(), binnedNames(work)];
  const countIn = (names: string[], name?: string): number => names.filter((other) => other === name).length;
  const isGone = ({ subject = "", characters }: ListedVersion): boolean =>
    binned.includes(subject) || countIn(present, subject) < countIn(characters, subject);
  const removed = versions.filter(
    (version) => version.reason === "reset" || (version.reason === "removeCharacter" && isGone(version)),
  );

  async function bringBackWork(id: string): Promise<void> {
    const slot = await library.load(id);
    if (slot) library.setBinned(slot, false);
  }

  async function bringBack(version: ListedVersion): Promise<void> {
    if (version.reason === "reset") bringBackTable(work, await version.read());
    else bringBackCharacter(work, version, await version.read());
    onClose();
  }

  return (
    <>
      <p class="quiet">{works.length + removed.length > 0 ? words.binHelp : words.emptyBin}</p>
      <ul class="work-list">
        {removed.map((version) => {
          const name = version.subject ?? words.resetTable;
          const chips = [version.reason === "removeCharacter" && words.character];
          return (
            <Row key={version.id} name={name} details={detailsOf(version)} chips={chips}>
              <RowButton label={words.bringBack} of={name} look="primary" onClick={() => bringBack(version)} />
              <EraseButton of={name} onErase={() => library.erase(openId, version.id)} />
            </Row>
          );
        })}
        {works.map((listed) => {
          const name = distinctName(listed, works);
          return (
            <Row key={listed.id} name={name} details={detailsOf(listed)} chips={[words.work]}>
              <RowButton label={words.bringBack} of={name} look="primary" onClick={() => bringBackWork(listed.id)} />
              <EraseButton of={name} onErase={() => library.erase(listed.id)} />
            </Row>
          );
        })}
      </ul>
    </>
  );
}
