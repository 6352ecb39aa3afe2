import type { BuiltInLibrary } from '@/lib/formats/built-in-library';
import type { Creature } from '@/lib/rulesets/fifth/creature';
import type { Spell } from '@/lib/rulesets/fifth/spell';
import { convertCreature } from './convert-creature';
import { convertSpell } from './convert-spell';
import { ATTRIBUTION } from './entry';
import { applyErrata, linesMissingFrom } from './errata';
import { fifthReference } from './reference';
import { readSrdPackage } from './srd-package';

interface FifthLibrary extends BuiltInLibrary<Creature> {
  spells: Spell[];
}

export function buildLibrary(): FifthLibrary {
  const { monsters, spells, conditions } = readSrdPackage();
  const library = {
    creatures: applyErrata(monsters).map(convertCreature).sort(byName),
    spells: spells.map(convertSpell).sort(byName),
    conditions: conditions
      .map(({ name, desc }) => ({
        name,
        text: [...desc, ...linesMissingFrom(name)].join('\n').replace(/^- /gm, ''),
      }))
      .sort(byName),
    attribution: ATTRIBUTION,
  };
  return { ...library, reference: fifthReference(library.spells, library.conditions) };
}

function byName(a: { name: string }, b: { name: string }): number {
  return a.name.localeCompare(b.name, 'en');
}
