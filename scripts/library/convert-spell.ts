import errata from '@/content/fifth/spell-errata.json';
import { spellSchema, type Spell } from '@/lib/rulesets/fifth/spell';
import { CREDIT, idFor } from './entry';
import type { SrdSpell } from './srd-package';

const REWRITTEN: Record<string, { text?: string[]; higherLevels?: string }> = errata.rewritten;

function mendedProse({ name, desc, higher_level }: SrdSpell): Pick<Spell, 'text' | 'higherLevels'> {
  let text = (REWRITTEN[name]?.text ?? desc).join('\n');
  let higherLevels = REWRITTEN[name]?.higherLevels ?? higher_level?.join('\n');
  for (const { wrong, right } of errata.slips.filter(({ spell }) => spell === name)) {
    if (!text.includes(wrong) && !higherLevels?.includes(wrong)) {
      throw new Error(`A slip in content/fifth/spell-errata.json no longer applies: ${name}.`);
    }
    text = text.replaceAll(wrong, right);
    higherLevels = higherLevels?.replaceAll(wrong, right);
  }
  return { text, higherLevels };
}

export function convertSpell(spell: SrdSpell): Spell {
  return spellSchema.parse({
    id: idFor(spell.name),
    name: spell.name,
    level: spell.level,
    school: spell.school.name,
    castingTime: spell.casting_time,
    range: spell.range,
    components: spell.components,
    material: spell.material,
    duration: spell.duration,
    concentration: spell.concentration,
    ritual: spell.ritual,
    classes: spell.classes.map(({ name }) => name),
    ...mendedProse(spell),
    ...CREDIT,
  });
}
