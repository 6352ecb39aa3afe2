// What the command bar can look up, besides creatures and the GM's own prep.
import fifthRules from '@/content/fifth/rules.json';
import { entriesOf } from '@/lib/formats/built-in-library';
import type { ReferenceEntry } from '@/lib/formats/search';
import type { Spell } from '@/lib/rulesets/fifth/spell';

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

export function fifthReference(
  spells: Spell[],
  conditions: { name: string; text: string }[],
): ReferenceEntry[] {
  return [
    ...entriesOf('Condition', conditions),
    ...entriesOf('Rule', fifthRules),
    ...spells.map(spellEntry),
  ];
}
