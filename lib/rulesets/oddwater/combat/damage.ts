import { defeat, loseHp } from '@/lib/engine/actor/health';
import { hasCondition, type Actor } from '@/lib/engine/actors';
import { say } from '@/lib/engine/events';
import { sumOf } from '@/lib/engine/numbers';
import { tell, type Play } from '@/lib/engine/play';
import type { Harm } from '@/lib/engine/rule-set';
import { listOf } from '@/lib/engine/words';
import { defencesOf } from '../actor-state';
import { afterElement, ELEMENTS, lessenedTo, PHYSICAL, type Element } from '../elements';
import type { House } from '../house';
import { houseIn } from '../tuning';
import type { OddwaterPlay } from '../types';

interface BlowPart {
  amount: number;
  element: Element | null;
  isPhysical: boolean;
  isLessenedByDefend: boolean;
}

/** The element, then physical resistance, then Defend: each rounds for itself. */
function afterDefences(
  house: House,
  target: Actor,
  part: BlowPart,
): { amount: number; steps: string[] } {
  const { weaknesses, resistances, immunities, resistsPhysical } = defencesOf(target);
  const { element } = part;
  const steps: string[] = [];
  let amount = part.amount;
  function step(why: string, next: number): void {
    steps.push(`${amount} → ${next}, ${why}`);
    amount = next;
  }

  if (element) {
    const [weak, resistant] = [weaknesses.includes(element), resistances.includes(element)];
    if (immunities.includes(element)) step(`immune to ${element}`, 0);
    else if (weak !== resistant) {
      step(`${weak ? 'weak to' : 'resists'} ${element}`, afterElement(amount, weak, resistant));
    }
  }
  if (part.isPhysical && resistsPhysical) {
    step('resists physical', lessenedTo(amount, house.damage.physicalResistancePercent));
  }
  if (part.isLessenedByDefend && hasCondition(target, 'Defend')) {
    step('Defended', lessenedTo(amount, house.damage.defendedPercent));
  }
  return { amount, steps };
}

/** Nobody lies dying in these rules: at 0 HP a hero has fallen, and their statuses end. */
export function fall(play: Play, target: Actor): void {
  target.vitals.conditions = [];
  const hasFallen = target.hero ? target.hero.fallen : target.combatant?.standing === 'defeated';
  if (!hasFallen) defeat(play, target);
}

/** Takes HP with no defence in the way. `from` says what took it: "fire", "from Poison". */
export function wound(
  play: Play,
  target: Actor,
  amount: number,
  from: string,
  working: string[],
): void {
  const { working: loss } = loseHp(target, amount);
  tell(play, say`${target} takes ${amount} ${from}`, { working: [...working, loss] });
  if (amount > 0 && target.vitals.hp === 0) fall(play, target);
}

export function strike(
  play: Play,
  house: House,
  target: Actor,
  blow: { parts: BlowPart[]; working: string[]; credit?: string },
): void {
  const taken = blow.parts.map((part) => afterDefences(house, target, part));
  const total = sumOf(taken, ({ amount }) => amount);
  const elements = listOf([...new Set(blow.parts.flatMap(({ element }) => element ?? []))]);
  const steps = taken.flatMap((part) => part.steps);
  wound(play, target, total, `${elements || 'damage'}${blow.credit ?? ''}`, [
    ...blow.working,
    ...steps,
  ]);
}

/** Damage that the GM types. With no type it meets no defence. */
export function harm(play: OddwaterPlay, target: Actor, { parts, working }: Harm): void {
  strike(play, houseIn(play, play.ruleSettings), target, {
    parts: parts.map(({ amount, type, halved }) => ({
      amount: halved ? lessenedTo(amount, 50) : amount,
      element: ELEMENTS.find((element) => element === type) ?? null,
      isPhysical: type === PHYSICAL,
      isLessenedByDefend: false,
    })),
    working,
  });
}
