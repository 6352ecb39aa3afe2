import { withBonus } from '@/lib/dice';
import { abilityModifier, creatureSchema } from '@/lib/rulesets/fifth/creature';
import type { Action, Creature } from '@/lib/rulesets/fifth/creature';
import { xpForCr } from '@/lib/rulesets/fifth/experience';
import { readAction, readCreature, readDefence } from '@/lib/rulesets/fifth/reader';
import { CREDIT, idFor } from './entry';
import type { SrdMonster } from './srd-package';

export function convertCreature(monster: SrdMonster): Creature {
  const actions = entriesOf(monster.actions);
  const hasAttack = actions.some(({ name, text }) => readAction(name, text).toHit !== undefined);
  const { passive_perception: passivePerception, ...senses } = monster.senses;
  const saves = proficiencies(monster, 'Saving Throw: ');

  const unread = creatureSchema.parse({
    id: idFor(monster.name),
    name: monster.name,
    size: monster.size,
    type: monster.type,
    ...(monster.subtype && { subtype: monster.subtype }),
    alignment: monster.alignment,
    ac: monster.armor_class,
    hp: monster.hit_points,
    hitDice: hitDiceOf(monster),
    speed: speedsOf(monster),
    abilities: {
      str: monster.strength,
      dex: monster.dexterity,
      con: monster.constitution,
      int: monster.intelligence,
      wis: monster.wisdom,
      cha: monster.charisma,
    },
    saves: Object.fromEntries(saves.map(([name, bonus]) => [name.toLowerCase(), bonus])),
    skills: Object.fromEntries(proficiencies(monster, 'Skill: ')),
    defences: {
      immune: monster.damage_immunities.map(readDefence),
      resistant: monster.damage_resistances.map(readDefence),
      vulnerable: monster.damage_vulnerabilities.map(readDefence),
    },
    conditionImmunities: monster.condition_immunities.map(({ name }) => name.toLowerCase()),
    senses: Object.entries(senses)
      .map((sense) => sense.join(' '))
      .join(', '),
    passivePerception,
    languages: monster.languages,
    cr: monster.challenge_rating,
    xp: xpForCr(monster.challenge_rating, hasAttack),
    traits: entriesOf(monster.special_abilities),
    actions,
    reactions: entriesOf(monster.reactions),
    legendaryActions: entriesOf(monster.legendary_actions),
    ...CREDIT,
  });
  return creatureSchema.parse(readCreature(unread));
}

function entriesOf(entries: SrdMonster['actions']): Action[] {
  return entries.map(({ name, desc }) => ({
    name: name.replace(/\.$/, ''),
    text: desc.replace(/ +([.,])(?=\s|$)/g, '$1').trim(),
  }));
}

function proficiencies(monster: SrdMonster, prefix: string): [string, number][] {
  return monster.proficiencies
    .filter(({ name }) => name.startsWith(prefix))
    .map(({ name, value }) => [name.slice(prefix.length), value]);
}

function hitDiceOf({ hit_dice: dice, constitution }: SrdMonster): string {
  return withBonus(dice, Number.parseInt(dice, 10) * abilityModifier(constitution));
}

function speedsOf(monster: SrdMonster): string {
  const forms = monster.other_speeds.map(
    ({ form, speed }) => `(${speedOf(speed)} in ${form.replace('hyrid', 'hybrid')} form)`,
  );
  return [speedOf(monster.speed), ...forms].join(' ');
}

function speedOf({ walk = '0 ft.', hover, ...others }: SrdMonster['speed']): string {
  const ways = Object.entries(others).map(([way, distance]) =>
    way === 'fly' && hover ? `fly ${distance} (hover)` : `${way} ${distance}`,
  );
  return [walk, ...ways].join(', ');
}
