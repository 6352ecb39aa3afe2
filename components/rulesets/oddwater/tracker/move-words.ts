import { signed } from '@/lib/dice';
import { counted, listOf } from '@/lib/engine/words';
import type { Action } from '@/lib/rulesets/oddwater/action';
import { notationOf, type Move } from '@/lib/rulesets/oddwater/combat/moves';
import { PHYSICAL, type Defences } from '@/lib/rulesets/oddwater/elements';
import type { House } from '@/lib/rulesets/oddwater/house';
import { isHarmful, STATUS_KINDS, type StatusName } from '@/lib/rulesets/oddwater/statuses';

export const TARGET_WORDS: Record<Action['targets'], string> = {
  enemy: 'One enemy',
  enemies: 'Every enemy',
  ally: 'One ally',
  allies: 'Every ally',
  self: 'Self',
};

/** Blank for a move that rolls for no amount. */
export function diceOf(move: Move): string {
  return move.action.effect === 'none' ? '' : notationOf(move);
}

/** What a move's dice are: "fire", "healing". Plain damage needs no word. */
export function amountWord({ effect, element }: Action): string {
  const words = { damage: element ?? '', heal: 'healing', restore: 'mana or stamina', none: '' };
  return words[effect];
}

/** What a status does by these house values: "+2 AC", "1d4 damage a turn". */
export function statusEffect(house: House, name: StatusName): string {
  const values = house.statuses[name];
  return [
    STATUS_KINDS[name] === 'control' && 'loses turns',
    values.dice && `${values.dice} ${isHarmful(name) ? 'damage' : 'healing'} a turn`,
    values.protection > 0 && `+${values.protection} AC`,
    values.acReduction > 0 && `−${values.acReduction} AC`,
    values.exposure !== 0 && `${signed(values.exposure)} to be hit`,
    values.accuracyPenalty > 0 && `−${values.accuracyPenalty} to hit`,
    values.outgoingPercent !== 100 && `deals ${values.outgoingPercent}%`,
  ]
    .filter(Boolean)
    .join(', ');
}

export function statusSpan(house: House, name: StatusName, turns: number | null = null): string {
  if (STATUS_KINDS[name] === 'stance') return 'until its user’s next turn';
  return `for ${counted(turns ?? house.statuses[name].turns, 'turn')}`;
}

function describeStatus({ action: { status }, chances }: Move, house: House): string {
  if (!status || !chances) return '';
  const { chance, resistedChance } = chances;
  const odds = chance < 100 ? `${chance}% ` : '';
  const asides = [
    statusEffect(house, status.name),
    resistedChance !== chance && `${resistedChance}% if frost is resisted`,
  ].filter(Boolean);
  const isStance = STATUS_KINDS[status.name] === 'stance';
  const span = isStance ? '' : ` ${statusSpan(house, status.name, status.turns)}`;
  return `${odds}${status.name}${span}${asides.length > 0 ? ` (${asides.join('; ')})` : ''}`;
}

/** All that a move does besides its attack roll and its dice, a phrase each. */
export function moveNotes(move: Move, house: House): string[] {
  const { action, outgoingPercent, toHit } = move;
  const harms = action.effect === 'damage';
  return [
    TARGET_WORDS[action.targets],
    harms && toHit === null && 'no attack roll',
    harms && outgoingPercent !== 100 && `damage × ${outgoingPercent}%`,
    harms && action.isLessenedByDefend && 'Defend lessens it',
    describeStatus(move, house),
    action.cures.length > 0 && `cures ${listOf(action.cures)}`,
  ].filter((note): note is string => Boolean(note));
}

export interface DefenceLine {
  label: string;
  what: string;
  /** The fields of the stat block that it comes from. */
  fields: (keyof Defences)[];
}

export function defenceLines(defences: Defences): DefenceLine[] {
  const { weaknesses, resistances, resistsPhysical, immunities } = defences;
  const resisted = [...resistances, ...(resistsPhysical ? [PHYSICAL] : [])];
  const lines: DefenceLine[] = [
    { label: 'Weak to', what: listOf(weaknesses), fields: ['weaknesses'] },
    { label: 'Resists', what: listOf(resisted), fields: ['resistances', 'resistsPhysical'] },
    { label: 'Immune to', what: listOf(immunities), fields: ['immunities'] },
  ];
  return lines.filter(({ what }) => what !== '');
}

/** Those that answer to one of these elements or statuses, or to `physical`. */
export function defencesAgainst(defences: Defences, threats: readonly unknown[]): Defences {
  const matters = (each: string): boolean => threats.includes(each);
  return {
    weaknesses: defences.weaknesses.filter(matters),
    resistances: defences.resistances.filter(matters),
    resistsPhysical: defences.resistsPhysical && matters(PHYSICAL),
    immunities: defences.immunities.filter(matters),
  };
}

export function describeDefences(defences: Defences): string[] {
  return defenceLines(defences).map(({ label, what }) => `${label} ${what}.`);
}
