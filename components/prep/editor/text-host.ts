import { createContext, use, type ComponentType } from 'react';
import type { Scope } from '@/lib/prep/document/part';
import type { PageSlot } from '@/lib/prep/markdown';

/** What a page tells the long text on it. Reading and editing both draw by this. */
export interface TextHost extends Scope {
  recordId: string;
  /** Names the field: "The recap". */
  label: string;
  /** What to write in an empty slot of this name, or in the empty text. */
  placeholderOf(slotName?: string): string;
  /** `@` also offers the library's creatures, spells and rules, which the page then unfolds. */
  namesRules?: boolean;
  /** An untitled box at the top takes its title from the heading above, to save a line. */
  liftsFirstBox?: boolean;
  /** The read-aloud that Enter shows just now, whose button says so. */
  keyedBoxId?: string;
  Slot?: ComponentType<Pick<PageSlot, 'name' | 'note'>>;
  Placed: ComponentType<{ id: string }>;
}

/** Its label, to follow a verb. One that opens with initials, as "GM notes" does, keeps them. */
export function named({ label }: TextHost): string {
  return label.replace(/^\p{Lu}(?!\p{Lu})/u, (capital) => capital.toLowerCase());
}

export const HostContext = createContext<TextHost | null>(null);

export function useHost(): TextHost {
  const host = use(HostContext);
  if (!host) throw new Error('This must be rendered inside a long text.');
  return host;
}

/** Where the editor opens: in a top-level block, at a point measured from its top left corner. */
export interface Landing {
  index: number;
  point?: { x: number; y: number };
  /** On a new line under that block. */
  isBelow?: boolean;
}
