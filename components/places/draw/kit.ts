// What is in the GM's hand. The toolbar and the layer on the map share it, but no parent.
import { useEffect } from 'react';
import { Store, useStore } from '@/lib/client/store';
import type { ExitSort } from '@/lib/places/draw/exit-sorts';
import type { Point } from '@/lib/prep/records/room';

export type Tool = 'select' | 'rectangle' | 'outline' | 'round' | 'join';

export interface Kit {
  tool: Tool;
  sort: ExitSort;
  /** The corners of the outline, or the bends of the passage, that have been clicked so far. */
  points: Point[];
  /** The room that a join has set out from. It outlasts a change of level, for stairs. */
  fromId: string | null;
  /** The exit that is selected. */
  wayId: string | null;
  /** The room just drawn, whose name is being typed. */
  namingId: string | null;
}

export const EMPTY_HANDED = {
  points: [],
  fromId: null,
  wayId: null,
  namingId: null,
} satisfies Partial<Kit>;

const PUT_AWAY: Kit = { tool: 'select', sort: 'door', ...EMPTY_HANDED };
const kit = new Store(PUT_AWAY);

export function useKit(): Kit {
  return useStore(kit);
}

export function setKit(fields: Partial<Kit>): void {
  kit.set({ ...kit.get(), ...fields });
}

export function isShapeTool(tool: Tool): boolean {
  return tool !== 'select' && tool !== 'join';
}

export function takeUp(tool: Tool): void {
  setKit({ ...EMPTY_HANDED, tool });
}

let toolbars = 0;

/** Empties the kit once the tools are put away, but not when one toolbar gives way to another. */
export function useKitWhileMounted(): void {
  useEffect(() => {
    toolbars++;
    return () => {
      toolbars--;
      queueMicrotask(() => toolbars === 0 && kit.set(PUT_AWAY));
    };
  }, []);
}
