import { spellSchema, type Spell } from '@/lib/rulesets/fifth/spell';
import { CREDIT, idFor } from './entry';
import type { SrdSpell } from './srd-package';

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
    text: spell.desc.join('\n'),
    higherLevels: spell.higher_level?.join('\n'),
    ...CREDIT,
  });
}
