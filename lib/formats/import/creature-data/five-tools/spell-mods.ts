import { isFields, type Fields } from '@/lib/engine/fields';
import { at, fieldsOf, itemsOf, recordsOf } from '../values';

type ListChange = (spells: unknown[], named: unknown[]) => unknown[];

export const SPELL_CHANGES: Record<string, ListChange> = {
  addSpells: (spells, added) => [...spells, ...added],
  removeSpells: (spells, removed) => {
    const gone = new Set(removed);
    return spells.filter((spell) => !gone.has(spell));
  },
  replaceSpells: (spells, swaps) => {
    const newcomers = new Map(recordsOf(swaps).map((swap) => [swap.replace, swap.with]));
    return spells.flatMap((spell) => itemsOf(newcomers.get(spell) ?? spell));
  },
};

/** A change has the shape of the spellcasting that it changes, down to each list. */
function changed(old: unknown, wanted: unknown, change: ListChange): unknown {
  if (Array.isArray(wanted)) {
    // A level's list may be named without the slots that stand beside it.
    if (!isFields(old)) return change(itemsOf(old), wanted);
    return { ...old, spells: change(itemsOf(old.spells), wanted) };
  }
  if (!isFields(wanted)) return wanted;
  const parts = Object.entries(wanted).map(([key, part]) => [
    key,
    changed(at(old, key), part, change),
  ]);
  return { ...fieldsOf(old), ...Object.fromEntries(parts) };
}

export function withSpellsChanged(monster: Fields, mod: Fields, change: ListChange): Fields {
  const [first, ...others] = recordsOf(monster.spellcasting);
  return { spellcasting: [changed(first, mod, change), ...others] };
}
