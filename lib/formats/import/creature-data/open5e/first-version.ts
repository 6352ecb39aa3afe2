import { isFields, type Fields } from '@/lib/engine/fields';
import type { PrintedEntry, StatBlock } from '@/lib/engine/printed';
import { capitalised, joined } from '@/lib/engine/words';
import { parseJson } from '../../parse-data';
import { Unreadable } from '../../reading';
import type { Notes } from '../notes';
import {
  ABILITY_WORDS,
  commaListOf,
  defencesOf,
  hitDiceOf,
  legendaryCountIn,
  sensesOf,
  speedPhrase,
  unbracketed,
  WAYS_TO_MOVE,
} from '../phrases';
import { byAbility, fieldsOf, isBlank, modifierOf, recordsOf, wordsOf } from '../values';

export const SKILL_KEYS = (
  'acrobatics animal_handling arcana athletics deception history insight intimidation ' +
  'investigation medicine nature perception performance persuasion religion sleight_of_hand ' +
  'stealth survival'
).split(' ');

export function isFirstVersion(record: Fields): boolean {
  // Another API has these names too, but keeps saves and limits where they would be missed.
  const hasFigures = 'hit_points' in record && 'armor_class' in record && 'strength' in record;
  return hasFigures && !Array.isArray(record.armor_class) && !('proficiencies' in record);
}

/** The repository keeps each list as JSON in a string, under a name of its own. */
function unpacked(monster: Fields, key: string): unknown {
  const packed = monster[`${key}_json`];
  if (!isBlank(monster[key]) || typeof packed !== 'string' || !packed) return monster[key];
  try {
    return parseJson(packed);
  } catch (error) {
    if (!(error instanceof Unreadable)) throw error;
    throw new Unreadable(`Its “${key}_json” is damaged.`);
  }
}

export function speedOf(speeds: unknown): string {
  if (!isFields(speeds)) return wordsOf(speeds);
  const ways = WAYS_TO_MOVE.filter((way) => speeds[way] || (way === 'walk' && speeds[way] === 0));
  const phrases = ways.map((way) =>
    speedPhrase(way, `${wordsOf(speeds[way])} ft.`, way === 'fly' && speeds.hover ? '(hover)' : ''),
  );
  const aside = unbracketed(wordsOf(speeds.notes));
  return joined([phrases.join(', '), aside && `(${aside})`], ' ');
}

export function skillsOf(bonuses: [string, unknown][], notes: Notes): Record<string, number> {
  const skills = bonuses.flatMap(([key, value]) => {
    const skill = key.replaceAll('_', ' ');
    const bonus = notes.figure(value, `${skill} bonus`);
    return bonus === undefined ? [] : [[skill, bonus] as const];
  });
  return Object.fromEntries(skills);
}

/** Its text has Markdown's emphasis, and in places a line end that was escaped twice. */
export function proseOf(value: unknown): string {
  return wordsOf(value)
    .replaceAll('\\n', '\n')
    .replace(/(?<!\w)(\*{1,3}|_{1,2})(?=\w)([^*_\n]{1,200})\1(?!\w)/g, '$2');
}

/** Some give the dice alone, and leave Constitution's share to the reader. */
export function wholeHitDice(written: unknown, hp?: number, con?: number): string | undefined {
  const dice = hitDiceOf(wordsOf(written));
  const [, count, faces] = /^(\d+)d(\d+)$/.exec(dice ?? '') ?? [];
  const bonus = Number(count) * modifierOf(con);
  const average = Math.floor((Number(count) * (Number(faces) + 1)) / 2) + bonus;
  return bonus && average === hp ? `${dice}${bonus > 0 ? '+' : ''}${bonus}` : dice;
}

export function firstVersionBlock(monster: Fields, name: string, notes: Notes): StatBlock {
  const entries = (key: string): PrintedEntry[] =>
    recordsOf(unpacked(monster, key)).map((entry) => ({
      name: proseOf(entry.name),
      text: proseOf(entry.desc),
    }));
  const abilities = byAbility((ability) => {
    const word = ABILITY_WORDS[ability];
    return notes.figure(monster[word.toLowerCase()], word);
  });
  const listed = fieldsOf(unpacked(monster, 'skills'));
  const listedKeys = Object.keys(listed).map((key) => key.toLowerCase());
  const loose = SKILL_KEYS.filter((key) => !listedKeys.includes(key));
  const hp = notes.figure(monster.hit_points, 'HP');
  return {
    layout: 'statBlock',
    name,
    size: capitalised(wordsOf(monster.size)) || undefined,
    type: wordsOf(monster.type).toLowerCase(),
    subtype: wordsOf(monster.subtype),
    alignment: wordsOf(monster.alignment),
    ac: notes.figure(monster.armor_class, 'AC'),
    acNote: unbracketed(wordsOf(monster.armor_desc)),
    hp,
    hitDice: wholeHitDice(monster.hit_dice, hp, abilities.con),
    speed: speedOf(unpacked(monster, 'speed')),
    abilities,
    saves: byAbility((ability) => {
      const word = ABILITY_WORDS[ability];
      return notes.figure(monster[`${word.toLowerCase()}_save`], `${word} save`);
    }),
    skills: skillsOf(
      [...loose.map((key): [string, unknown] => [key, monster[key]]), ...Object.entries(listed)],
      notes,
    ),
    vulnerable: defencesOf(monster.damage_vulnerabilities),
    resistant: defencesOf(monster.damage_resistances),
    immune: defencesOf(monster.damage_immunities),
    conditionImmunities: commaListOf(monster.condition_immunities),
    ...sensesOf(wordsOf(monster.senses)),
    languages: wordsOf(monster.languages),
    cr: notes.challenge(isBlank(monster.challenge_rating) ? monster.cr : monster.challenge_rating),
    legendaryCount: legendaryCountIn(wordsOf(monster.legendary_desc)),
    traits: entries('special_abilities'),
    actions: entries('actions'),
    bonusActions: entries('bonus_actions'),
    reactions: entries('reactions'),
    legendaryActions: entries('legendary_actions'),
    description: wordsOf(monster.desc),
    source: wordsOf(monster.document__title),
  };
}
