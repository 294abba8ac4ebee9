import type { JSX } from "preact";
import type { NameTag } from "../../api/index.js";
import { StyledText } from "./styled-text.js";

/** The point above an entity's head, as fractions of the arena's width and height, or null to show no tag. */
export type PlaceTag = (tag: NameTag) => { x: number; y: number } | null;

type Point = NonNullable<ReturnType<PlaceTag>>;

/** The height of a tag of two lines, as a fraction of the arena's. */
const rowHeight = 0.08;

/** The point halfway to the next tag in the same row. A tag stays on its own side of it. */
function borderWith(at: Point, neighbour: Point | undefined): number | undefined {
  return neighbour && Math.abs(neighbour.y - at.y) < rowHeight ? (at.x + neighbour.x) / 2 : undefined;
}

export function NameTags({ tags, place }: { tags: NameTag[]; place: PlaceTag }): JSX.Element {
  const placed = tags.flatMap((tag) => {
    const at = place(tag);
    return at ? [{ tag, at, from: 0, to: 1 }] : [];
  });
  [...placed]
    .sort((one, other) => one.at.x - other.at.x)
    .forEach((each, index, fromTheLeft) => {
      each.from = borderWith(each.at, fromTheLeft[index - 1]?.at) ?? 0;
      each.to = borderWith(each.at, fromTheLeft[index + 1]?.at) ?? 1;
    });
  return (
    <>
      {placed.map(({ tag, at, from, to }) => (
        <div key={tag.entity} class="board-name-tag" style={{ "--x": at.x, "--y": at.y, "--from": from, "--to": to }}>
          <StyledText runs={tag.name} />
          {tag.below && <StyledText runs={tag.below} />}
        </div>
      ))}
    </>
  );
}
