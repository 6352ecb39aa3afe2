// The API nests what the repository keeps flat, and both have renamed fields over time.
import { isFields, type Fields } from '@/lib/engine/fields';
import type { PrintedAbility, PrintedEntry, StatBlock } from '@/lib/engine/printed';
import { capitalised, joined } from '@/lib/engine/words';
import type { Notes } from '../notes';
import {
  ABILITY_WORDS,
  commaListOf,
  costWords,
  defencesOf,
  nameWith,
  PHYSICAL,
  rechargeWords,
  SENSES,
  series,
} from '../phrases';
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
import { proseOf, SKILL_KEYS, skillsOf, speedOf, wholeHitDice } from './first-version';

export function isSecondVersion(record: Fields): boolean {
  const hasScores = isFields(record.ability_scores) || 'ability_score_strength' in record;
  return hasScores && 'hit_points' in record && 'armor_class' in record;
}

/** Another record is given whole, by its key, or by its address. */
function nameOf(reference: unknown): string {
  if (isFields(reference)) return wordsOf(reference.name ?? reference.key);
  return wordsOf(reference).split('/').findLast(Boolean) ?? '';
}

function limitOf(action: Fields): string {
  const count = numberAt(action, 'usage_limits.param') ?? numberAt(action, 'uses_param');
  const kind = wordsOf(at(action, 'usage_limits.type') ?? action.uses_type);
  if (kind.includes('REST')) return 'Recharges after a Short or Long Rest';
  if (count === undefined) return '';
  if (kind.startsWith('RECHARGE')) return rechargeWords(count);
  return kind === 'PER_DAY' ? `${count}/Day` : '';
}

function entryOf(action: Fields): PrintedEntry {
  const cost = numberAt(action, 'legendary_action_cost') ?? numberAt(action, 'legendary_cost');
  const limits = [
    wordsOf(action.limited_to_form ?? action.form_condition),
    limitOf(action),
    action.action_type === 'LEGENDARY_ACTION' ? costWords(cost) : '',
  ];
  return { name: nameWith(wordsOf(action.name), limits), text: proseOf(action.desc) };
}

function actionListsOf(creature: Fields, notes: Notes): Partial<StatBlock> {
  const placeOf = (action: Fields): number =>
    numberAt(action, 'order_in_statblock') ?? numberAt(action, 'order') ?? 0;
  const all = recordsOf(creature.actions).toSorted((a, b) => placeOf(a) - placeOf(b));
  const special = ['BONUS_ACTION', 'REACTION', 'LEGENDARY_ACTION', 'LAIR_ACTION'];
  const [bonusActions, reactions, legendaryActions, lairActions] = special.map((kind) =>
    all.filter((action) => action.action_type === kind).map(entryOf),
  );
  const actions = all.filter((each) => !special.includes(wordsOf(each.action_type))).map(entryOf);
  for (const { name } of actions) {
    if (/ breath$/i.test(name)) notes.add(`The file gives no recharge for ${name}.`);
  }
  return { actions, bonusActions, reactions, legendaryActions, lairActions };
}

function defenceList(creature: Fields, key: string, isOnlyMundane = false): string[] {
  const lists = fieldsOf(creature.resistances_and_immunities ?? creature);
  const display = wordsOf(lists[`${key}_display`]);
  if (display) return defencesOf(display);
  const types = itemsOf(lists[key]).map((type) => nameOf(type).toLowerCase());
  if (!isOnlyMundane) return types;
  const weapons = series(['bludgeoning', 'piercing', 'slashing']);
  return [...types.filter((type) => !PHYSICAL.test(type)), `${weapons} from nonmagical attacks`];
}

export function secondVersionBlock(creature: Fields, name: string, notes: Notes): StatBlock {
  const figure = (nested: string, flat: string, ability: PrintedAbility): number | undefined => {
    const word = ABILITY_WORDS[ability];
    const key = word.toLowerCase();
    return notes.figure(at(creature[nested], key) ?? creature[`${flat}_${key}`], word);
  };
  const abilities = byAbility((ability) => figure('ability_scores', 'ability_score', ability));
  const hp = notes.figure(creature.hit_points, 'HP');
  const senses = SENSES.map((sense) => {
    const range = numberAt(creature, `${sense}_range`);
    return range ? `${sense} ${range} ft.` : '';
  });
  const skills = SKILL_KEYS.map((key): [string, unknown] => [
    key,
    at(creature.skill_bonuses, key) ?? creature[`skill_bonus_${key}`],
  ]);
  const { nonmagical_attack_resistance: resists, nonmagical_attack_immunity: ignores } = creature;
  return {
    layout: 'statBlock',
    name,
    size: capitalised(nameOf(creature.size)) || undefined,
    type: nameOf(creature.type).toLowerCase(),
    alignment: wordsOf(creature.alignment),
    ac: notes.figure(creature.armor_class, 'AC'),
    acNote: wordsOf(creature.armor_detail),
    hp,
    hitDice: wholeHitDice(creature.hit_dice, hp, abilities.con),
    speed: speedOf(creature.speed ?? creature),
    initiative: notes.figure(creature.initiative_bonus, 'initiative'),
    abilities,
    saves: byAbility((ability) => {
      const save = figure('saving_throws', 'saving_throw', ability);
      return save === modifierOf(abilities[ability]) ? undefined : save;
    }),
    skills: skillsOf(skills, notes),
    vulnerable: defenceList(creature, 'damage_vulnerabilities'),
    resistant: defenceList(creature, 'damage_resistances', resists === true),
    immune: defenceList(creature, 'damage_immunities', ignores === true),
    conditionImmunities: commaListOf(defenceList(creature, 'condition_immunities')),
    senses: joined(senses),
    passivePerception: notes.figure(creature.passive_perception, 'passive Perception'),
    languages:
      wordsOf(at(creature, 'languages.as_string') ?? creature.languages_desc) ||
      joined(itemsOf(creature.languages).map((language) => capitalised(nameOf(language)))),
    cr: notes.challenge(
      creature.challenge_rating_decimal ??
        creature.challenge_rating ??
        creature.challenge_rating_text,
    ),
    xp: numberAt(creature, 'experience_points') ?? numberAt(creature, 'experience_points_integer'),
    traits: recordsOf(creature.traits).map(entryOf),
    ...actionListsOf(creature, notes),
    source: wordsAt(creature, 'document.name') || nameOf(creature.document),
  };
}
