// How a pane gets the workspace, and keeps state of its own for each work.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Work } from "./work.js";
import type { Workspace } from "./workspace.js";

export const WorkspaceContext = createContext<Workspace | null>(null);

export function useWorkspace(): Workspace {
  const workspace = useContext(WorkspaceContext);
  if (!workspace) throw new Error("A pane was drawn outside the workspace.");
  return workspace;
}

/** The open work. The component is drawn again when another is opened. */
export const useWork = (): Work => useWorkspace().work;

/** Declares state that each work has its own of, such as the open step of the builder. It is not stored. */
export function perWork<State extends object>(create: (work: Work) => State): (work: Work) => State {
  const states = new WeakMap<Work, State>();
  return (work) => {
    if (!states.has(work)) states.set(work, create(work));
    return states.get(work)!;
  };
}
