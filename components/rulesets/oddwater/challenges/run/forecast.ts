import { capitalised } from '@/lib/engine/words';
import { prizeOf, VERDICTS } from '@/lib/rulesets/oddwater/challenges/attempt';
import type { Approach, Challenge } from '@/lib/rulesets/oddwater/challenges/challenge';
import {
  bonusFor,
  chestBonusFrom,
  dcOf,
  DIE_OF_FORM,
  judge,
  type Judgement,
} from '@/lib/rulesets/oddwater/challenges/judge';
import type { Circumstances } from '@/lib/rulesets/oddwater/challenges/requirements';
import { NO_DARING } from '@/lib/rulesets/oddwater/rewards/chain';
import type { Tier } from '@/lib/rulesets/oddwater/tiers';
import { costWords, OUTCOME_NAMES, prizeWords } from '../words';

/** An attempt that has not been made yet. */
export interface Prospect {
  circumstances: Circumstances;
  challenge: Challenge;
  /** Only a check has one. */
  approach: Approach | undefined;
}

/** One way that it may come out. */
export interface Case {
  title: string;
  gist: string;
  working: string[];
}

export interface Odds {
  sum: string;
  verdict: string;
}

interface Typed {
  roll: number | null;
  answer: string;
}

const D20_FACES = Array.from({ length: DIE_OF_FORM.check }, (_, index) => index + 1);

export function dieProblem(roll: number | null, sides: number): string | null {
  const fits = roll === null || (roll >= 1 && roll <= sides);
  return fits ? null : `Type the die as it lies, from 1 to ${sides}, or leave it blank.`;
}

function noDice(): never {
  throw new Error('A forecast rolls nothing.');
}

function judged(prospect: Prospect, given: { roll?: number; answer?: string }): Judgement {
  const { circumstances, challenge, approach } = prospect;
  return judge(circumstances, challenge, approach, given, noDice);
}

function oddsOfCheck(prospect: Prospect, approach: Approach): Odds {
  const { circumstances, challenge } = prospect;
  const { terms } = bonusFor(circumstances, challenge, approach);
  const sum = `${['d20', ...terms].join(' ')} vs DC ${dcOf(approach, circumstances.house)}`;
  const least = D20_FACES.find((roll) => judged(prospect, { roll }).passed);
  if (least === undefined) return { sum, verdict: 'No roll is enough' };
  if (least === 1) return { sum, verdict: 'Any roll is enough' };
  return { sum, verdict: least === 20 ? 'Needs a 20' : `Needs ${least} or more` };
}

function oddsUntyped(prospect: Prospect): Odds {
  const { circumstances, challenge, approach } = prospect;
  const { form, answers, chance, bonusItem } = challenge;
  if (approach) return oddsOfCheck(prospect, approach);
  if (form === 'puzzle') {
    const sum = 'Capitals, punctuation and a leading “a” or “the” make no difference.';
    return { sum, verdict: answers.join(' or ') };
  }
  if (form === 'hazard') {
    const verdict = chance === 0 ? 'It never strikes' : `Strikes on ${chance} or less`;
    return { sum: `d100 vs ${chance}%`, verdict };
  }
  if (bonusItem === '') return { sum: '', verdict: 'It opens with no roll' };
  const faces = chestBonusFrom(circumstances) === 6 ? '6' : '5 or 6';
  return { sum: `d6 for ${bonusItem}`, verdict: `The bonus comes on a ${faces}` };
}

/** What the die must show, or, once a roll or an answer is typed, how that would be judged. */
export function oddsOf(prospect: Prospect, { roll, answer }: Typed): Odds {
  const { form, answers } = prospect.challenge;
  const sides = DIE_OF_FORM[form];
  const isTyped = sides ? roll !== null && !dieProblem(roll, sides) : answer.trim() !== '';
  if (!isTyped) return oddsUntyped(prospect);
  const { passed, working } = judged(prospect, { roll: roll ?? undefined, answer });
  const verdict = form === 'chest' ? 'it opens' : VERDICTS[form][passed ? 'passed' : 'failed'];
  // The GM may yet rule a near miss right, so the answer stays in view.
  const sum = form === 'puzzle' ? `The answer: ${answers.join(' or ')}` : working.join(' ');
  return { sum, verdict: capitalised(verdict) };
}

/** Each outcome with its arithmetic, by the functions that the attempt itself will use. */
export function forecastOf(prospect: Prospect, tier: Tier | undefined, isWon: boolean): Case[] {
  const { circumstances, challenge, approach } = prospect;
  const { form, prize, success, failure, bonusItem } = challenge;
  const names = OUTCOME_NAMES[form];

  function winning(title: string, luck: Pick<Judgement, 'daring' | 'bonusItems'>): Case {
    const cost = costWords(success);
    const costs = cost ? [`It costs ${cost}`] : [];
    if (isWon) return { title, gist: 'It has paid already, and pays once', working: costs };
    const payout = prizeOf(circumstances.table, circumstances.house, challenge, tier, luck);
    const gist = prizeWords({ ...prize, ...payout }) || 'No prize';
    return { title, gist, working: [...payout.working, ...costs] };
  }

  const daring = { ...NO_DARING, riskPercent: approach?.riskPercent ?? 0 };
  const cases = [winning(names.success, { daring, bonusItems: [] })];
  if (approach && !isWon && prize.gold + prize.xp > 0) {
    const title = 'With a natural 20';
    const best = judged(prospect, { roll: DIE_OF_FORM.check });
    const short = { title, gist: 'It still fails, and pays nothing', working: [] };
    cases.push(best.passed ? winning(title, best) : short);
  }
  if (form === 'chest' && bonusItem !== '' && !isWon) {
    cases.push(winning('With the bonus', judged(prospect, { roll: DIE_OF_FORM.chest })));
  }
  if (names.failure) {
    cases.push({
      title: names.failure,
      gist: capitalised(costWords(failure) || 'no harm'),
      working: [failure.resolves ? 'No prize, and that settles it' : 'No prize, and it stays open'],
    });
  }
  return cases;
}
