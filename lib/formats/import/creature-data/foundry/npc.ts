import { lookUp } from '@/lib/engine/fields';
import type { StatBlock } from '@/lib/engine/printed';
import { capitalised, joined } from '@/lib/engine/words';
import {
  ABILITY_WORDS,
  commaListOf,
  defencesOf,
  hitDiceOf,
  PHYSICAL,
  SENSES,
  series,
  speedPhrase,
  WAYS_TO_MOVE,
} from '../phrases';
import { SKILLS } from '../skills';
import { byAbility, fieldsOf, wordListOf, wordsOf } from '../values';
import type { Actor } from './actor';
import { armourOf } from './armour';
import { inPlainWords } from './enrichers';
import { entryListsOf, namesIn, usesIn } from './entries';
import { textOfHtml } from './html';
import { initiativeOf } from './initiative';

const SIZES: Record<string, string> = {
  tiny: 'Tiny',
  sm: 'Small',
  med: 'Medium',
  lg: 'Large',
  huge: 'Huge',
  grg: 'Gargantuan',
};
const LANGUAGES: Record<string, string> = {
  deep: 'Deep Speech',
  cant: 'Thieves’ Cant',
  sign: 'Common Sign Language',
  ALL: 'all',
};
const METALS: Record<string, string> = { sil: 'silvered', ada: 'adamantine' };

function typeOf(actor: Actor): Pick<StatBlock, 'type' | 'subtype'> {
  const kind = actor.words('details.type.value') || actor.words('details.type');
  const type = kind === 'custom' || !kind ? actor.words('details.type.custom') : kind;
  const swarm = lookUp(SIZES, actor.words('details.type.swarm'));
  return {
    type: swarm ? `swarm of ${swarm} ${type}${/^(?:undead|fey)$/.test(type) ? '' : 's'}` : type,
    subtype: actor.words('details.type.subtype').toLowerCase(),
  };
}

function distance(actor: Actor, group: string, key: string): string {
  const stored = actor.get(`${group}.ranges.${key}`) ?? actor.get(`${group}.${key}`);
  const length = typeof stored === 'number' ? stored : actor.total(stored);
  const unit = actor.words(`${group}.units`) || 'ft';
  return length > 0 ? `${length} ${unit === 'ft' ? 'ft.' : unit}` : '';
}

function speedOf(actor: Actor): string {
  const phrases = WAYS_TO_MOVE.map((way) => {
    const length = distance(actor, 'attributes.movement', way) || (way === 'walk' ? '0 ft.' : '');
    const hover = way === 'fly' && actor.get('attributes.movement.hover') ? '(hover)' : '';
    return length && speedPhrase(way, length, hover);
  });
  return joined([...phrases, actor.words('attributes.movement.special')]);
}

function sensesOf(actor: Actor): string {
  const ranges = SENSES.map((sense) => {
    const length = distance(actor, 'attributes.senses', sense);
    return length && `${sense} ${length}`;
  });
  return joined([...ranges, actor.words('attributes.senses.special')]);
}

function chosen(actor: Actor, trait: string): string[] {
  const keys = wordListOf(actor.get(`traits.${trait}.value`)).filter((key) => key !== 'custom');
  return [...new Set(keys)];
}

/** "physical" is what the oldest actors have for weapons that are not magical. */
function defences(actor: Actor, trait: string): string[] {
  const keys = chosen(actor, trait);
  const isOldest = keys.includes('physical');
  const bypasses = wordListOf(actor.get(`traits.${trait}.bypasses`));
  const custom = defencesOf(actor.words(`traits.${trait}.custom`));
  const weapons = isOldest
    ? ['bludgeoning', 'piercing', 'slashing']
    : keys.filter((key) => PHYSICAL.test(key));
  if (weapons.length === 0 || (bypasses.length === 0 && !isOldest)) return [...keys, ...custom];
  const metals = series(
    bypasses.flatMap((key) => lookUp(METALS, key) ?? []),
    'or',
  );
  const attacks = isOldest || bypasses.includes('mgc') ? 'nonmagical attacks' : 'attacks';
  const clause = joined([series(weapons), 'from', attacks, metals && `that aren't ${metals}`], ' ');
  return [...keys.filter((key) => key !== 'physical' && !weapons.includes(key)), clause, ...custom];
}

function languagesOf(actor: Actor): string {
  const telepathy = actor.figure('traits.languages.communication.telepathy.value');
  return joined([
    ...chosen(actor, 'languages').map((key) => lookUp(LANGUAGES, key) ?? capitalised(key)),
    ...wordListOf(actor.words('traits.languages.custom').split(';')),
    telepathy ? `telepathy ${telepathy} ft.` : '',
  ]);
}

function sourceOf(actor: Actor): string {
  const source = actor.get('source') ?? actor.get('details.source');
  return wordsOf(source) || wordsOf(fieldsOf(source).custom) || wordsOf(fieldsOf(source).book);
}

function biographyOf(actor: Actor): string {
  const text = textOfHtml(actor.words('details.biography.value'));
  const uses = usesIn(actor, { name: 'Biography' });
  return inPlainWords(text, { uses, names: namesIn(actor) })
    .replace(/^…$/gm, '')
    .trim();
}

export function statBlockOf(actor: Actor, name: string): StatBlock {
  const { notes } = actor;
  const skills = SKILLS.filter(
    (each) => actor.skill(each) !== actor.modifier(actor.abilityFor(each)),
  );
  if (Object.values(fieldsOf(actor.get('traits.dm.amount'))).some(Boolean)) {
    notes.add('Its flat changes to the damage that it takes are left out.');
  }
  return {
    layout: 'statBlock',
    name,
    size: lookUp(SIZES, actor.words('traits.size')),
    ...typeOf(actor),
    alignment: actor.words('details.alignment').toLowerCase(),
    ...armourOf(actor),
    hp: notes.figure(actor.get('attributes.hp.max'), 'HP') || undefined,
    hitDice: hitDiceOf(actor.words('attributes.hp.formula')),
    speed: speedOf(actor),
    initiative: initiativeOf(actor),
    abilities: byAbility((ability) =>
      notes.figure(actor.get(`abilities.${ability}.value`), ABILITY_WORDS[ability]),
    ),
    saves: byAbility((ability) => {
      const save = actor.save(ability);
      return save === actor.modifier(ability) ? undefined : save;
    }),
    skills: Object.fromEntries(skills.map((skill) => [skill.name, actor.skill(skill)])),
    vulnerable: defences(actor, 'dv'),
    resistant: defences(actor, 'dr'),
    immune: defences(actor, 'di'),
    conditionImmunities: commaListOf([...chosen(actor, 'ci'), actor.words('traits.ci.custom')]),
    senses: sensesOf(actor),
    passivePerception: actor.passive('prc'),
    languages: languagesOf(actor),
    cr: notes.challenge(actor.get('details.cr')),
    legendaryCount: actor.figure('resources.legact.max') || undefined,
    ...entryListsOf(actor),
    description: biographyOf(actor),
    source: sourceOf(actor),
  };
}
