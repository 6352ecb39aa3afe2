import { isFields, type Fields } from '@/lib/engine/fields';
import type { PrintedEntry, StatBlock } from '@/lib/engine/printed';
import { joined } from '@/lib/engine/words';
import type { Notes } from '../notes';
import { ABILITY_WORDS, legendaryCountIn, nameWith, sensesOf } from '../phrases';
import {
  at,
  byAbility,
  fieldsOf,
  itemsOf,
  modifierOf,
  numberAt,
  recordsOf,
  wordsAt,
  wordsOf,
} from '../values';
import { entriesOf, lairEntriesOf, textOf } from './entries';
import { alignmentOf, armourOf, clausesOf, healthOf, sizeOf, speedOf, typeOf } from './lines';
import { proficiencyOf } from './rewording';
import { spellcastingEntry } from './spellcasting';
import { untagged } from './tags';

const USUAL_LEGENDARY_COUNT = 3;
const LISTS = ['trait', 'action', 'bonus', 'reaction', 'legendary', 'mythic'];

/** What other records of the file say of a monster. */
export interface Related {
  group?: Fields;
  fluff?: Fields;
}

function listsOf(monster: Fields, group: Fields, notes: Notes): Partial<StatBlock> {
  const castings = recordsOf(monster.spellcasting);
  const placeOf = (casting: Fields): string =>
    LISTS.find((key) => key === casting.displayAs) ?? 'trait';
  const list = (key: string): PrintedEntry[] => [
    ...entriesOf(monster[key], notes),
    ...castings.filter((each) => placeOf(each) === key).map((one) => spellcastingEntry(one, notes)),
  ];
  const asides = Object.entries({
    'Regional Effects': group.regionalEffects,
    'Mythic Actions': monster.mythicHeader,
    'Mythic Encounter': group.mythicEncounter,
    Actions: monster.actionHeader ?? monster.actionNote,
    'Bonus Actions': monster.bonusHeader ?? monster.bonusNote,
    Reactions: monster.reactionHeader ?? monster.reactionNote,
  }).map(([name, entries]) => ({ name, text: textOf(entries, notes) }));
  const mythic = list('mythic').map((each) => ({ ...each, name: nameWith(each.name, ['Mythic']) }));
  return {
    traits: [...list('trait'), ...asides.filter(({ text }) => text)],
    actions: list('action'),
    bonusActions: list('bonus'),
    reactions: list('reaction'),
    legendaryActions: [...list('legendary'), ...mythic],
    lairActions: lairEntriesOf(group.lairActions, notes),
  };
}

function skillsOf(monster: Fields, notes: Notes): Record<string, number> {
  const { other, special, ...skills } = fieldsOf(monster.skill);
  if (other ?? special) notes.add('A choice of further skills is left out.');
  const bonuses = Object.entries(skills).flatMap(([skill, value]) => {
    const bonus = notes.figure(value, `${skill} bonus`);
    return bonus === undefined ? [] : [[skill, bonus] as const];
  });
  return Object.fromEntries(bonuses);
}

/** A bonus, or how many times its proficiency is added to Dexterity's. */
function initiativeOf(monster: Fields, notes: Notes): number | undefined {
  const { initiative } = monster;
  if (!isFields(initiative)) return notes.figure(initiative, 'initiative');
  if (initiative.advantageMode)
    notes.add('Its advantage or disadvantage on initiative is left out.');
  const times = numberAt(initiative, 'proficiency');
  const trained = times
    ? modifierOf(numberAt(monster, 'dex')) + times * proficiencyOf(monster)
    : undefined;
  return notes.figure(initiative.initiative, 'initiative') ?? trained;
}

export function statBlockOf(monster: Fields, { group, fluff }: Related, notes: Notes): StatBlock {
  const lair = wordsAt(monster, 'legendaryGroup.name');
  if (lair && !group) {
    notes.add(`Its lair actions and regional effects, under “${lair}”, are not in this file.`);
  }
  const variants = [...recordsOf(monster.variant), ...recordsOf(monster._versions)];
  notes.leftOut(
    'Its variants are',
    variants.map((each) => untagged(each.name ?? at(each, '_abstract.name'))),
  );
  const line = (value: unknown): string => joined(itemsOf(value).map(untagged));
  const { senses, passivePerception } = sensesOf(line(monster.senses));
  return {
    layout: 'statBlock',
    name: wordsOf(monster.name),
    size: sizeOf(monster.size) || undefined,
    ...typeOf(monster.type),
    alignment: joined([wordsOf(monster.alignmentPrefix), alignmentOf(monster.alignment)], ' '),
    ...armourOf(monster.ac, notes),
    ...healthOf(monster.hp, notes),
    speed: speedOf(monster.speed),
    initiative: initiativeOf(monster, notes),
    abilities: byAbility((ability) => notes.figure(monster[ability], ABILITY_WORDS[ability])),
    saves: byAbility((ability) =>
      notes.figure(at(monster.save, ability), `${ABILITY_WORDS[ability]} save`),
    ),
    skills: skillsOf(monster, notes),
    vulnerable: clausesOf(monster.vulnerable, 'vulnerable'),
    resistant: clausesOf(monster.resist, 'resist'),
    immune: clausesOf(monster.immune, 'immune'),
    conditionImmunities: clausesOf(monster.conditionImmune, 'conditionImmune'),
    senses,
    passivePerception: notes.figure(monster.passive, 'passive Perception') ?? passivePerception,
    languages: line(monster.languages),
    cr: notes.challenge(at(monster.cr, 'cr') ?? monster.cr),
    xp: numberAt(monster.cr, 'xp'),
    legendaryCount:
      numberAt(monster, 'legendaryActions') ??
      legendaryCountIn(textOf(monster.legendaryHeader, notes)) ??
      USUAL_LEGENDARY_COUNT,
    ...listsOf(monster, group ?? {}, notes),
    description: textOf(at(monster.fluff, 'entries') ?? fluff?.entries, notes),
    source: wordsOf(monster.source),
  };
}
