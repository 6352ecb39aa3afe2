// Where a figure is the campaign's to change, the words say that ours is only the usual one.
import rules from '@/content/whitebox/reference.json';
import { entriesOf } from '@/lib/formats/built-in-library';
import type { ReferenceEntry } from '@/lib/formats/search';
import { GEAR, type Gear } from '../gear/gear';
import { TAG_TEXTS } from '../gear/tags';
import { coinWords } from '../rewards/coins';

export const CONDITIONS = rules.conditions;

function priceWords({ price, lot }: Gear): string {
  if (price === null) return '';
  return lot > 1 ? `${coinWords(price * lot)} for ${lot}` : coinWords(price);
}

function gearEntry(gear: Gear): ReferenceEntry {
  const { name, weight, damage, armour, tags, note } = gear;
  const figures = [
    priceWords(gear),
    `Weight ${weight}${gear.lot > 1 ? ' each' : ''}`,
    damage && `${damage} damage`,
    armour > 0 && `AC better by ${armour}`,
  ];
  const cues = tags.map((tag) => [tag, TAG_TEXTS[tag]].filter(Boolean).join(': '));
  return {
    name,
    kind: 'Gear',
    line: figures.filter(Boolean).join(' · '),
    text: [note, ...cues].filter(Boolean).join('\n'),
  };
}

export function referenceEntries(): ReferenceEntry[] {
  const tags = Object.entries(TAG_TEXTS).map(([name, text]) => ({ name, text }));
  return [
    ...entriesOf('Condition', CONDITIONS),
    ...entriesOf('Rule', rules.rules),
    ...GEAR.map(gearEntry),
    ...entriesOf('Tag', tags),
  ];
}
