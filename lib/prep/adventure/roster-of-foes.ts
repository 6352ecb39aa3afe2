import { pluralOf } from '@/lib/engine/plurals';
import { capitalised, listOf } from '@/lib/engine/words';
import { rosterLineSchema, type RosterLine } from '../records/planned-fight';
import type { Bestiary } from './bestiary';
import { clipped, LONGEST_NAME } from './passage';
import type { Foes } from './read-foes';

const MOST_LINES = 100;

/** Each named foe has a line of their own, and is to the players only one more of their kind. */
export function rosterOf(foes: readonly Foes[], bestiary: Bestiary, prefix = 'line'): RosterLine[] {
  const lines = foes.flatMap(({ kind, count, names }) => {
    const ownId = bestiary.idOf(kind);
    const creatureId = ownId ?? bestiary.standInFor(kind);
    if (!creatureId) return [];
    const alias = capitalised(kind);
    const left = names.length > 0 ? String(Number(count) - names.length) : count;
    return [
      ...names.map((name) => ({ creatureId, name: clipped(name, LONGEST_NAME), alias })),
      ...(left === '0' ? [] : [{ creatureId, count: left, name: ownId ? '' : alias }]),
    ];
  });
  return lines
    .slice(0, MOST_LINES)
    .map((line, index) => rosterLineSchema.parse({ ...line, id: `${prefix}-${index + 1}` }));
}

/** "6 bandits (Artur and Dobarn), 1 ogre". */
export function foesText(foes: readonly Foes[]): string {
  const each = foes.map(({ kind, count, names }) => {
    const named = names.length > 0 ? ` (${listOf(names)})` : '';
    return `${count} ${count === '1' ? kind : pluralOf(kind)}${named}`;
  });
  return each.join(', ');
}

/** "Bandits and ogre". */
export function fightName(foes: readonly Foes[]): string {
  const kinds = foes.map(({ kind, count }) => (count === '1' ? kind : pluralOf(kind)));
  return clipped(capitalised(listOf([...new Set(kinds)])), LONGEST_NAME);
}
