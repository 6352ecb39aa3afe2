import type { DiceSource } from '@/lib/dice';
import type { Danger, Tag } from '@/lib/prep/records/front';
import type { RandomTable } from '@/lib/prep/records/random-table';

/** A rule set's creatures, by the tags that they suit. */
export type Denizens = Record<string, unknown>;

export interface StarterOrder {
  /** Each table is named after it: "The crypt: monsters". */
  name: string;
  tags: readonly Tag[];
  depth: number;
  denizens: Denizens;
  /** All that the campaign can field, for a Monsters tag that names kinds. */
  creatures: readonly { id: string; name: string }[];
  /** Special monsters, which stay off the tables. */
  barredIds: ReadonlySet<string>;
  dice: DiceSource;
  newId(): string;
}

export type StarterTables = Record<'monsters' | 'dressing' | 'wandering', RandomTable>;

export function starterTables({ name, newId }: StarterOrder): StarterTables {
  const blank = (what: string): RandomTable => ({
    kind: 'randomTable',
    id: newId(),
    name: `${name}: ${what}`,
    dice: 'd6',
    rows: [],
    note: '',
  });
  return {
    monsters: blank('monsters'),
    dressing: blank('dressing'),
    wandering: blank('wandering'),
  };
}

export function starterDanger(_tags: readonly Tag[], _dice: DiceSource): Danger {
  return { impulse: '', portents: [], doom: '' };
}
