import { signed } from '@/lib/dice';
import type { PrintedEntry, StatBlock, StatLine } from '@/lib/engine/printed';
import { damageOf, deedsOf, hitDiceCount, type Blow } from '@/lib/engine/printed-figures';
import type { DamageType } from '../creature';

/** Old-school bonuses start from 0, and 5e's from a proficiency of 2. */
const PROFICIENCY = 2;
const CR_BY_HIT_DICE = [0.125, 0.25, 0.5];

function typeOfDamage(attack: string): DamageType {
  if (/bite|sting|horn|gore|beak|tusk|spear|lance|bow|arrow|dagger|pike/i.test(attack))
    return 'piercing';
  return /claw|talon|sword|axe|scimitar|blade/i.test(attack) ? 'slashing' : 'bludgeoning';
}

function entryOf(blow: Blow, notes: string[]): PrintedEntry {
  const { name, count, toHit, onHit } = blow;
  const damage = damageOf(blow, notes);
  const sentences = [
    `Melee Weapon Attack: ${signed(toHit + PROFICIENCY)} to hit.`,
    // A stat line names no type of damage, and 5e rolls none without one.
    damage ? `Hit: ${damage} ${typeOfDamage(name)} damage.` : `Hit: ${onHit}.`,
    damage && onHit && `Also: ${onHit}.`,
    count > 1 && `It makes ${count} of these a round.`,
  ];
  return { name, text: sentences.filter(Boolean).join(' ') };
}

/** A rough conversion, for an old-school creature in a 5e campaign. */
export function asStatBlock(line: StatLine, notes: string[]): StatBlock {
  const { name, type, ac, hp, source, morale, move } = line;
  const dice = Math.floor(hitDiceCount(line) ?? 1);
  const plus = /[+-]\d+$/.exec(line.hitDice ?? '')?.[0] ?? '';
  const { blows, others } = deedsOf(line);
  notes.push(
    'It is an old-school stat line, converted roughly: d8 hit dice, +2 to hit, abilities of 10, a CR from its hit dice, and types of damage from its attacks’ names.',
  );
  return {
    ...{ layout: 'statBlock', name, type, ac, hp, source },
    hitDice: dice === 0 ? '1d4' : `${dice}d8${plus}`,
    cr: CR_BY_HIT_DICE[dice] ?? Math.min(30, Math.floor(dice / 2)),
    speed: move === undefined ? undefined : `${Math.round(move / 2) * 5} ft.`,
    abilities: { str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
    traits: [...others, ...(morale ? [{ name: 'Morale', text: `${morale}.` }] : [])],
    actions: blows.map((blow) => entryOf(blow, notes)),
  };
}
