import { isFields, lookUp, type Fields } from '@/lib/engine/fields';
import { counted } from '@/lib/engine/words';
import type { DataReader, Warning } from '../reading';
import { someOf } from './notes';
import { wordListOf, wordsOf } from './values';

const FOUNDRY_ITEMS: Record<string, string> = {
  spell: 'spell',
  weapon: 'item',
  equipment: 'item',
  consumable: 'item',
  tool: 'item',
  loot: 'item',
  container: 'item',
  feat: 'feature',
  class: 'class',
  subclass: 'subclass',
  background: 'background',
  race: 'race',
};

/** What the same tools export beside their creatures. */
function kindOf(record: Fields): string | undefined {
  if (typeof (record.name ?? record.Name) !== 'string') return undefined;
  if (isFields(record.system)) return lookUp(FOUNDRY_ITEMS, wordsOf(record.type));
  const has = (...keys: string[]): boolean => keys.every((key) => key in record);
  if (has('school', 'level') || has('School', 'Level')) return 'spell';
  return has('rarity', 'source') || has('rarity', 'desc') ? 'item' : undefined;
}

export function declinedAs(kind: string, records: Fields[]): Warning {
  const names = wordListOf(records.map((record) => record.name ?? record.Name));
  const kinds = kind.endsWith('s') ? `${kind}es` : `${kind}s`;
  if (names.length === 1 && records.length === 1) {
    const article = /^[aeiou]/.test(kind) ? 'an' : 'a';
    return { message: `${someOf(names)} is ${article} ${kind}, and ${kinds} are not imported.` };
  }
  const which = names.length > 0 ? `: ${someOf(names)}` : '';
  return { message: `Not imported: ${counted(records.length, kind, kinds)}${which}.` };
}

export const declined: DataReader = {
  format: 'Spells and items',
  fits: (record) => kindOf(record) !== undefined,
  read(records) {
    const kinds = [...new Set(records.flatMap((record) => kindOf(record) ?? []))];
    const ofKind = (kind: string): Fields[] => records.filter((each) => kindOf(each) === kind);
    return { warnings: kinds.map((kind) => declinedAs(kind, ofKind(kind))) };
  },
};
