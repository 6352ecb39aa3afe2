import {
  diceOf,
  statusEffect,
  statusSpan,
  TARGET_WORDS,
} from '@/components/rulesets/oddwater/tracker/move-words';
import { signed } from '@/lib/dice';
import { listOf } from '@/lib/engine/words';
import { isHostile, needsAttackRoll, type Action } from '@/lib/rulesets/oddwater/action';
import { heroMove } from '@/lib/rulesets/oddwater/combat/moves';
import { heroNumbers, type HeroSheet } from '@/lib/rulesets/oddwater/hero';
import type { House } from '@/lib/rulesets/oddwater/house';
import { isHarmful } from '@/lib/rulesets/oddwater/statuses';

/** With no sheet, as in a shop window, the bonuses of whoever will use it are left out. */
type Bearer = HeroSheet | null;

function aimWords(action: Action, sheet: Bearer, attackBuff: number): string | null {
  if (!needsAttackRoll(action)) return isHostile(action) ? 'no attack roll' : null;
  if (sheet) return `${signed(heroMove(sheet, action, attackBuff).toHit ?? 0)} to hit`;
  return action.accuracy === 0 ? null : `${signed(action.accuracy)} accuracy`;
}

function effectWords(action: Action, sheet: Bearer): string | null {
  const amount = sheet ? diceOf(heroMove(sheet, action)) : action.dice || 'their own die of';
  switch (action.effect) {
    case 'damage': {
      const damage = [amount, action.element, 'damage'].filter(Boolean).join(' ');
      return action.isLessenedByDefend ? `${damage} (less to one who Defends)` : damage;
    }
    case 'heal':
      return `heals ${amount} HP`;
    case 'restore':
      return `restores ${amount} mana or stamina`;
    case 'none':
      return null;
  }
}

function statusWords({ status }: Action, house: House): string | null {
  if (!status) return null;
  const { name, chance, turns } = status;
  const odds = chance < 100 ? `${chance}% chance of ` : '';
  // A boon is the whole point of its action, so what it does is spelled out.
  const effect = isHarmful(name) ? '' : statusEffect(house, name);
  return `${odds}${name}${effect && ` (${effect})`} ${statusSpan(house, name, turns)}`;
}

/** "One enemy: +4 to hit, 2d6+1 fire damage, 40% chance of Burning for 2 turns. Costs 1 mana." */
export function actionInWords(
  action: Action,
  house: House,
  sheet: Bearer = null,
  attackBuff = 0,
): string {
  const outcomes = [
    effectWords(action, sheet),
    statusWords(action, house),
    action.cures.length > 0 ? `cures ${listOf(action.cures)}` : null,
  ].filter(Boolean);
  const parts = [
    aimWords(action, sheet, attackBuff),
    ...(outcomes.length > 0 ? outcomes : ['does nothing by the rules']),
  ].filter(Boolean);
  const resource = sheet ? heroNumbers(sheet).resource : 'mana';
  const cost = action.cost > 0 ? ` Costs ${action.cost} ${resource}.` : '';
  return `${TARGET_WORDS[action.targets]}: ${parts.join(', ')}.${cost}`;
}
