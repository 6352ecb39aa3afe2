import { signed } from '@/lib/dice';
import { say } from '@/lib/engine/events';
import { tell } from '@/lib/engine/play';
import { refuse } from '@/lib/engine/refusal';
import { sameName } from '@/lib/engine/words';
import type { CommandOf } from '../commands';
import { changeCompany, companyOf, runUnderWay } from '../company';
import { ruling } from '../expedition/rulings';
import { TIERS } from '../tiers';
import type { OddwaterPlay } from '../types';

const MAX_UNLOCKED = 1000;

export function startRested(play: OddwaterPlay, { overrule }: CommandOf<'startRested'>): string {
  const { isRested, isLodged } = companyOf(play);
  if (isRested) refuse('The Company is Rested already, and it never stacks.');
  if (!isLodged && !overrule) refuse('Rested comes from paid lodging. Pay for a night first.');
  changeCompany(play, { isRested: true, isLodged: false });
  tell(play, say`The Company sets out Rested${isLodged ? '' : ", by the GM's ruling"}`);
  return 'starting Rested';
}

export function endRested(play: OddwaterPlay): string {
  if (!companyOf(play).isRested) refuse('The Company is not Rested.');
  changeCompany(play, { isRested: false });
  tell(play, say`Rested ends`);
  return 'ending Rested';
}

export function setTier(play: OddwaterPlay, { tier, overrule }: CommandOf<'setTier'>): string {
  const run = runUnderWay(play);
  const bars = run ? [`This run of ${run.name} keeps its tier until a new expedition.`] : [];
  const working = ruling(bars, overrule);
  changeCompany(play, { tier });
  tell(play, say`The Company plays at ${TIERS[tier].name}`, { working });
  return `playing at ${TIERS[tier].name}`;
}

export function setAttackBuff(
  play: OddwaterPlay,
  { attackBuff }: CommandOf<'setAttackBuff'>,
): string {
  const before = signed(companyOf(play).attackBuff);
  changeCompany(play, { attackBuff });
  tell(play, say`The adventure's Attack buff set by hand: ${before} → ${signed(attackBuff)}`);
  return "setting the adventure's Attack buff";
}

export function unlock(
  play: OddwaterPlay,
  { name, isUnlocked }: Omit<CommandOf<'unlock'>, 'type'>,
): string {
  const others = companyOf(play).unlocked.filter((each) => !sameName(each, name));
  if (others.length >= MAX_UNLOCKED) refuse('The Company has 1,000 things unlocked already.');
  changeCompany(play, { unlocked: isUnlocked ? [...others, name] : others });
  tell(play, say`${isUnlocked ? 'Unlocked' : 'Locked again'}: ${name}`);
  return `${isUnlocked ? 'unlocking' : 'locking'} ${name}`;
}
