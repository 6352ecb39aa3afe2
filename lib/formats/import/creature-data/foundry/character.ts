import type { Fields } from '@/lib/engine/fields';
import { sumOf } from '@/lib/engine/numbers';
import type { PrintedEntry, PrintedHero } from '@/lib/engine/printed';
import { joined } from '@/lib/engine/words';
import { wholeNumberOf } from '../../figures';
import { at, byAbility, fieldsOf, recordsOf, wordsAt, wordsOf } from '../values';
import type { Actor } from './actor';
import { armourOf } from './armour';
import { isInUse } from './effects';
import { usesIn } from './entries';
import { rolledText } from './entry-text';
import { initiativeOf } from './initiative';

/** What each level gave: a roll, "max" or "avg". */
function gainsIn(calling: Fields): number[] {
  const die = wordsAt(calling, 'system.hd.denomination') || wordsAt(calling, 'system.hitDice');
  const faces = wholeNumberOf(die.replace('d', '')) ?? 0;
  const steps = at(calling, 'system.advancement');
  const step = recordsOf(Array.isArray(steps) ? steps : Object.values(fieldsOf(steps))).find(
    ({ type }) => type === 'HitPoints',
  );
  return Object.values(fieldsOf(step?.value)).map((gain) => {
    if (gain === 'max') return faces;
    return gain === 'avg' ? faces / 2 + 1 : (wholeNumberOf(gain) ?? 0);
  });
}

/** A maximum is stored only where it overrides what the classes come to. */
function maxHpOf(actor: Actor): number | undefined {
  const stored = actor.figure('attributes.hp.max');
  if (stored) return stored;
  const gains = actor.itemsOfType('class').flatMap(gainsIn);
  if (gains.length === 0) {
    const present = actor.figure('attributes.hp.value') || undefined;
    if (present) actor.notes.add('It gives no maximum HP, so their present HP stand in.');
    return present;
  }
  const rolled = sumOf(gains, (gain) => Math.max(1, gain + actor.modifier('con')));
  const eachLevel = actor.bonus('attributes.hp.bonuses.level') * actor.level;
  return rolled + eachLevel + actor.bonus('attributes.hp.bonuses.overall');
}

/** Weapons in hand come first, since a hero keeps only a few actions. */
function attacksOf(actor: Actor): PrintedEntry[] {
  return actor
    .itemsOfType('weapon')
    .toSorted((a, b) => Number(isInUse(b)) - Number(isInUse(a)))
    .map((item) => ({ name: wordsOf(item.name), text: rolledText(usesIn(actor, item)) }));
}

export function heroOf(actor: Actor, name: string): PrintedHero {
  const [race] = actor.itemsOfType('race');
  const classes = actor.itemsOfType('class').map((item) => wordsOf(item.name));
  const typedRace = actor.words('details.race').replace(/^\w{16}$/, '');
  actor.notes.add('Their figures and weapons are taken. Spells, features and gear are not.');
  return {
    name,
    calling: joined([wordsOf(race?.name) || typedRace, classes.join('/')], ' '),
    level: actor.level || undefined,
    ac: armourOf(actor).ac,
    maxHp: maxHpOf(actor),
    initiative: initiativeOf(actor),
    passivePerception: actor.passive('prc'),
    spellDc: actor.castingAbility && actor.itemsOfType('spell').length > 0 ? actor.dc() : undefined,
    saves: byAbility((ability) => actor.save(ability)),
    xp: actor.figure('details.xp.value') || undefined,
    actions: attacksOf(actor),
  };
}
