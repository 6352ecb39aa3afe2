import { diceProblem, parseDice, signed } from '@/lib/dice';
import { termsOf } from '@/lib/dice/expression';
import { OWN_SAVE, PLAIN_SAVE_DC } from '@/lib/engine/own-save';
import { sameName } from '@/lib/engine/words';
import { isChance, stepAfter, stepsOf, type Step } from '@/lib/prep/check-chain';
import type { Check } from '@/lib/prep/records/check';

export { stepsOf, type Step };

type Costs = Record<'damage' | 'condition' | 'failure' | 'penalty', string>;

/** "13", or "Insight 14" for a score that is not the usual one. */
export function passiveWords({ passive, passiveUsing }: Check): string {
  return `${passiveUsing} ${passive}`.trim();
}

/** "Nature DC 12", "Con save DC 11", "Saving throw at +2", "2 in 6", "Springs on 2 in 6". */
export function rollName(check: Check, step: Step): string {
  const roll = check[step];
  if (isChance(roll)) {
    const chance = `${roll.in6} in 6`;
    return check.springs ? `${step === 'springs' ? 'Springs' : 'Found'} on ${chance}` : chance;
  }
  const { using, dc } = roll ?? {};
  if (using === OWN_SAVE && dc !== undefined) {
    return dc === PLAIN_SAVE_DC ? 'Saving throw' : `Saving throw at ${signed(PLAIN_SAVE_DC - dc)}`;
  }
  return [using, step === 'save' && 'save', `DC ${dc}`].filter(Boolean).join(' ');
}

/** "Social: to sway Orla". Blank for a check that is not social. */
export function swayingOf({ social }: Check, npcName = 'someone'): string {
  if (!social) return '';
  return `Social: to ${social.against === 'npc' ? 'sway' : 'resist'} ${npcName}`;
}

/** What a failure costs. A social check deals no damage and gives no condition. */
export function costsOf({ damage, condition, failure, social }: Check): Costs {
  if (!social) return { damage, condition, failure, penalty: '' };
  const favour =
    social.npcId && social.favourLost > 0 ? `favour ${signed(-social.favourLost)}` : '';
  const penalty = social.against === 'hero' ? social.penalty : favour;
  return { damage: '', condition: '', failure, penalty };
}

export function hasConsequence(check: Check): boolean {
  return Object.values(costsOf(check)).some(Boolean);
}

const withoutStop = (words: string): string => words.replace(/\.$/, '');

/** What passing the first roll tells and earns. Blank when nothing is written. */
export function gainsOf({ success, social }: Check): string {
  const won = social?.against === 'npc' && social.npcId ? social.favourWon : 0;
  return [withoutStop(success), won > 0 && `favour ${signed(won)}`].filter(Boolean).join(', ');
}

/** A check with nothing to roll is passed by noticing. */
export function gainsLabel(check: Check): string {
  return check.passive !== null && stepsOf(check).length === 0 ? 'They notice' : 'Success';
}

/** What follows from failing this roll, in a sentence. Blank when nothing does. */
export function stakesOf(check: Check, step: Step): string {
  const next = stepAfter(check, step);
  if (next === 'springs') return `On a failure, it ${rollName(check, next).toLowerCase()}.`;
  if (next)
    return `${step === 'springs' ? 'That' : 'A failure'} leads to a ${rollName(check, next)}.`;
  if (!hasConsequence(check)) return '';
  const { damage, condition, failure, penalty } = costsOf(check);
  const half = damage && check.halfOnSuccess ? ' (half on a success)' : '';
  const parts = [damage + half, condition.toLowerCase(), failure, penalty];
  return `On a failure: ${parts.filter(Boolean).map(withoutStop).join(', ')}.`;
}

export interface DamageParts {
  dice: string;
  type: string;
}

/** Parts "2d6 fire" for the editor's two controls. */
export function damageParts(damage: string, types: readonly string[]): DamageParts {
  const words = damage.trim().split(' ');
  const type = types.find((known) => sameName(known, words.at(-1) ?? ''));
  return type ? { dice: words.slice(0, -1).join(' '), type } : { dice: damage, type: '' };
}

/** A type that was typed after the dice wins over the one that was picked. */
export function damageText({ dice, type }: DamageParts, types: readonly string[]): string {
  if (dice.trim() === '' || damageParts(dice, types).type) return dice.trim();
  return `${dice.trim()} ${type}`.trim();
}

/** Any word passes as a label for dice, but at the table one that is no damage type is refused. */
export function unknownDamageType(damage: string, types: readonly string[]): string | undefined {
  if (diceProblem(damage)) return undefined;
  return termsOf(parseDice(damage).root)
    .flatMap(({ label }) => label?.replace(/\s*damage$/i, '') ?? [])
    .find((label) => !types.some((type) => sameName(type, label)));
}

export function damageTypeProblem(damage: string, types: readonly string[]): string | undefined {
  const word = unknownDamageType(damage, types);
  return word && `"${word}" is no damage type. Type the dice alone, and pick a type beside them.`;
}
