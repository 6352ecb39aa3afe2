// What the command bar can look up, besides creatures and the GM's own prep.
import fifthRules from '@/content/fifth/rules.json';
import type { ReferenceEntry } from '@/lib/formats/search';
import type { Spell } from '@/lib/rulesets/fifth/spell';
import { OUR_HOUSE } from '@/lib/rulesets/oddwater/house';

type Named = { name: string; text?: string };

function entriesOf(kind: string, things: readonly Named[]): ReferenceEntry[] {
  return things.map(({ name, text = '' }) => ({ name, kind, line: '', text }));
}

function spellEntry(spell: Spell): ReferenceEntry {
  const { name, level, school, castingTime, range, components, material, higherLevels } = spell;
  const figures = [
    level === 0 ? `${school} cantrip` : `Level ${level} ${school.toLowerCase()}`,
    spell.ritual ? `${castingTime} or a ritual` : castingTime,
    range,
    components.join(', '),
    spell.concentration ? `Concentration, ${spell.duration.toLowerCase()}` : spell.duration,
  ];
  const paragraphs = [
    spell.text,
    higherLevels && `At higher levels: ${higherLevels}`,
    material && `Material: ${material}`,
  ];
  return {
    name,
    kind: 'Spell',
    line: figures.join(' · '),
    text: paragraphs.filter(Boolean).join('\n'),
  };
}

export function fifthReference(spells: Spell[], conditions: Named[]): ReferenceEntry[] {
  return [
    ...entriesOf('Condition', conditions),
    ...entriesOf('Rule', fifthRules),
    ...spells.map(spellEntry),
  ];
}

/** Words only, since a campaign may have figures of its own. */
export function oddwaterReference(statuses: Named[]): ReferenceEntry[] {
  const { spells, supplies, benefits } = OUR_HOUSE;
  return [
    ...entriesOf('Status', statuses),
    ...entriesOf(
      'Spell',
      Object.values(spells).map(({ action }) => action),
    ),
    ...entriesOf('Supply', Object.values(supplies)),
    ...entriesOf('Benefit', Object.values(benefits)),
  ];
}
