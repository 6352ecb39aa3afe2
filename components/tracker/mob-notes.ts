import { isHarmful } from '@/lib/engine/actor/conditions';
import { isOut, type Actor } from '@/lib/engine/actors';
import { letterFor } from '@/lib/engine/fight/marks';
import type { Rulebook } from '@/lib/engine/rule-set';
import type { Member } from './order-lines';

export interface Note {
  name: string;
  harmful: boolean;
}

export function letterOf({ combatant }: Actor): string | undefined {
  const mark = combatant?.kind === 'creature' ? combatant.mark : null;
  return mark === null ? undefined : letterFor(mark);
}

/** The AC that most of a mob have. */
export function usualAcOf(members: readonly Member[]): number {
  const sharing = (ac: number): number => members.filter(({ armour }) => armour.ac === ac).length;
  const acs = [...new Set(members.map(({ armour }) => armour.ac))];
  return acs.toSorted((a, b) => sharing(b) - sharing(a))[0] ?? 0;
}

/** What a row would say of a member, and a tile has no room for. */
export function notesOn({ actor, armour }: Member, usualAc: number, rules: Rulebook): Note[] {
  if (isOut(actor)) return [];
  const { vitals, shape, combatant } = actor;
  const others = [
    shape && `As ${shape.name}`,
    vitals.tempHp > 0 && 'Temporary HP',
    armour.ac !== usualAc && `AC ${armour.ac}`,
    combatant?.visibility !== 'shown' && 'Hidden',
  ];
  const implied = new Set(vitals.conditions.flatMap(({ implies = [] }) => implies));
  for (const { name } of vitals.conditions) implied.delete(name);
  const conditions = [...[...implied].map((name) => ({ name })), ...vitals.conditions];
  return [
    ...conditions.map((each) => ({ name: each.name, harmful: isHarmful(rules, each) })),
    ...others.flatMap((name) => (name ? { name, harmful: false } : [])),
  ];
}
