import type { JSX } from "preact";
import type { NameTag } from "../../api/scoreboard.js";
import { StyledText } from "./styled-text.js";

/** The point above an entity's head, as fractions of the arena's width and height, or null to show no tag. */
export type PlaceTag = (tag: NameTag) => { x: number; y: number } | null;

export function NameTags({ tags, place }: { tags: NameTag[]; place: PlaceTag }): JSX.Element {
  return (
    <>
      {tags.map((tag) => {
        const at = place(tag);
        return (
          at && (
            <div key={tag.entity} class="board-name-tag" style={{ "--x": at.x, "--y": at.y }}>
              <StyledText runs={tag.name} />
              {tag.below && <StyledText runs={tag.below} />}
            </div>
          )
        );
      })}
    </>
  );
}
