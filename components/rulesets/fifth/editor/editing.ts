import { createContext, use } from 'react';
import type { Bases } from '@/lib/engine/reskin/contract';
import type { Creature } from '@/lib/rulesets/fifth/creature';
import type { Changes } from '@/lib/rulesets/fifth/reskin/changes-schema';

/** What each part of the editor works on. */
export interface Editing {
  block: Creature;
  bases: Bases<Creature>;
  changes: Changes;
  isReskin: boolean;
  /** How a sentence speaks of it: "the Wickling". */
  mention: string;
  /** Returns why it was refused, or null. */
  change(label: string, change: (changes: Changes) => Changes): string | null;
}

export const EditingContext = createContext<Editing | null>(null);

export function useBlock(): Editing {
  const editing = use(EditingContext);
  if (!editing) throw new Error('This belongs inside the stat block editor.');
  return editing;
}
