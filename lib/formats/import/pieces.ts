// What each thing that was read becomes in a campaign.
import { checked } from '@/lib/engine/parse-once';
import type { Importer, PrintedCreature, PrintedHero } from '@/lib/engine/printed';
import { clipped } from '@/lib/engine/printed-figures';
import { formatNumber } from '@/lib/engine/words';
import { creatureSchema } from '@/lib/prep/records/creature';
import { nameSchema } from '@/lib/prep/records/fields';
import type { Made } from './destination';
import type { Landing } from './landing';
import type { HeroToAdd } from './plan';

const LONGEST_FICTION = 2000;

export interface Draft extends Made {
  gist: string;
  hero?: HeroToAdd;
}

export function draftCreature(printed: PrintedCreature, importer: Importer, to: Landing): Draft {
  const { name, description = '' } = printed;
  // One of the GM's own that has this name is the same creature, and is offered for replacing.
  const id = to.ownCreatureId(name) ?? to.idFor('creature', name);
  const { value, notes } = importer.creature(printed);
  const block = to.rules.check('creature', to.rules.reskinning.adopt(value, { id, name }));
  const fiction = clipped(description, LONGEST_FICTION, 'Its description', notes);
  const record = checked(creatureSchema, {
    ...{ kind: 'creature', id, name, fiction },
    // As it will be stored, so that it can be compared with what is.
    block: JSON.parse(JSON.stringify(block)) as unknown,
  });
  const { rank, ac, maxHp } = to.rules.describeCreature(block);
  const twin = to.isInLibrary(name) && 'the built-in bestiary has one too';
  return {
    records: [record],
    gist: [rank, `AC ${ac}`, `${formatNumber(maxHp)} HP`, twin].filter(Boolean).join(' · '),
    warnings: notes.map((message) => ({ message })),
  };
}

export function draftHero(printed: PrintedHero, importer: Importer, { rules }: Landing): Draft {
  const { value, notes } = importer.hero(printed);
  const sheet = rules.check('hero', value);
  const { calling, level, ac, maxHp } = rules.describeHero(sheet);
  const { xp } = printed;
  const player = clipped(printed.player ?? '', 200, 'The player’s name', notes);
  return {
    records: [],
    hero: { name: checked(nameSchema, printed.name), player, sheet, ...(xp && { xp }) },
    gist: [calling, `level ${level}`, `AC ${ac}`, `${maxHp} HP`].filter(Boolean).join(' · '),
    warnings: notes.map((message) => ({ message })),
  };
}
