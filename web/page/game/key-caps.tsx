import type { ComponentChildren, JSX } from "preact";

function Arrow({ degrees }: { degrees: number }): JSX.Element {
  return (
    <svg viewBox="-6 -6 12 12" style={{ rotate: `${degrees}deg` }}>
      <path d="M0 4.5V-4M-3.8-.5 0-4.3 3.8-.5" />
    </svg>
  );
}

/** By physical key, in the order in which they lie: up, then left, down and right. */
type Cluster = Record<string, ComponentChildren>;

const moveKeys: Cluster = { KeyW: "W", KeyA: "A", KeyS: "S", KeyD: "D" };
const throwKeys: Cluster = {
  ArrowUp: <Arrow degrees={0} />,
  ArrowLeft: <Arrow degrees={-90} />,
  ArrowDown: <Arrow degrees={180} />,
  ArrowRight: <Arrow degrees={90} />,
};

interface ClusterProps {
  keys: Cluster;
  caption: string;
  description: string;
  held: ReadonlySet<string> | undefined;
}

function KeyCluster({ keys, caption, description, held }: ClusterProps): JSX.Element {
  return (
    <div class="game-keys" role="img" aria-label={description}>
      <span class="game-caps">
        {Object.entries(keys).map(([code, face]) => (
          <kbd key={code} class={held?.has(code) ? "held" : undefined}>
            {face}
          </kbd>
        ))}
      </span>
      <span class="game-caption">{caption}</span>
    </div>
  );
}

/** The controls. A cap goes down with its key. */
export function KeyCaps({ held }: Pick<ClusterProps, "held">): JSX.Element {
  return (
    <>
      <KeyCluster keys={moveKeys} caption="Move" description="W, S, A and D move" held={held} />
      <KeyCluster keys={throwKeys} caption="Throw" description="The arrow keys throw the boomerang" held={held} />
    </>
  );
}
