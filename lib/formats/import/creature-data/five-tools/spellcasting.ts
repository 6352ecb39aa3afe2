import type { Fields } from '@/lib/engine/fields';
import type { PrintedEntry } from '@/lib/engine/printed';
import { counted, joined, ordinal } from '@/lib/engine/words';
import type { Notes } from '../notes';
import { at, fieldsOf, itemsOf, numberAt, wordListOf } from '../values';
import { textOf } from './entries';
import { untagged } from './tags';

const STEADY: Record<string, string> = { constant: 'Constant', will: 'At will', ritual: 'Rituals' };
/** Each holds lists by their count, which ends in "e" if every spell has that many uses. */
const COUNTED: Record<string, (count: string) => string> = {
  recharge: (face) => (face === '6' ? 'Recharge 6' : `Recharge ${face}-6`),
  legendary: (count) => `${count} legendary action${count === '1' ? '' : 's'}`,
  charges: (count) => `${count} charge${count === '1' ? '' : 's'}`,
  rest: (count) => `${count}/rest`,
  restLong: (count) => `${count}/long rest`,
  daily: (count) => `${count}/day`,
  weekly: (count) => `${count}/week`,
  monthly: (count) => `${count}/month`,
  yearly: (count) => `${count}/year`,
};

function line(heading: string, spells: unknown): string {
  const shown = itemsOf(spells).filter((spell) => !at(spell, 'hidden'));
  const names = joined(shown.map((spell) => untagged(at(spell, 'entry') ?? spell)));
  return names && `${heading}: ${names}`;
}

function levelHeading(level: number, list: unknown): string {
  if (level === 0) return 'Cantrips (at will)';
  const slots = numberAt(list, 'slots');
  const lowest = numberAt(list, 'lower') ?? level;
  if (!slots) return `${ordinal(level)} level`;
  if (lowest === level) return `${ordinal(level)} level (${counted(slots, 'slot')})`;
  const pact = counted(slots, `${ordinal(level)}-level slot`);
  return `${ordinal(lowest)}-${ordinal(level)} level (${pact})`;
}

export function spellcastingEntry(casting: Fields, notes: Notes): PrintedEntry {
  const hidden = wordListOf(casting.hidden);
  const shown = (key: string): unknown => (hidden.includes(key) ? undefined : casting[key]);
  const steady = Object.entries(STEADY).map(([key, heading]) => line(heading, shown(key)));
  const limited = Object.entries(COUNTED).flatMap(([key, heading]) =>
    Object.entries(fieldsOf(shown(key)))
      .toSorted(([a], [b]) => Number.parseInt(b) - Number.parseInt(a))
      .map(([count, spells]) =>
        line(heading(count.replace(/e$/, '')) + (count.endsWith('e') ? ' each' : ''), spells),
      ),
  );
  const levelled = Object.entries(fieldsOf(shown('spells'))).map(([level, list]) =>
    line(levelHeading(Number(level), list), at(list, 'spells')),
  );
  const [header, footer] = [casting.headerEntries, casting.footerEntries].map((entries) =>
    textOf(entries, notes),
  );
  return {
    name: untagged(casting.name) || 'Spellcasting',
    text: joined([header, ...steady, ...limited, ...levelled, footer], '\n'),
  };
}
