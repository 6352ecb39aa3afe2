import { readPrizeWords } from '@/components/ledger/typed-reward';
import type { Rulebook } from '@/lib/engine/rule-set';
import { capitalised } from '@/lib/engine/words';
import { isChance } from '@/lib/prep/check-chain';
import { readCheckLine } from '@/lib/prep/typed/check-line';
import { nameAndRest } from '@/lib/prep/typed/name-and-rest';
import type { Challenge } from '@/lib/rulesets/oddwater/challenges/challenge';
import { blankApproach } from './draft';

/** "For 10 XP", and not the "for 1d6" of a fall. */
const PAYS = /(?:, | (?=\w+ [\d,]+ ?[^\dd]))(?:for|pays) (.+?)(?=,? or |$)/i;
const SKILL = /^(\p{L}[\p{L} ]*?),? DC/iu;

/** "The rotten footbridge: Agility DC 12, for 10 XP", written into a draft. Undefined for a plain name. */
export function readChallengeLine(
  text: string,
  draft: Challenge,
  rules: Rulebook,
): { name: string; draft: Challenge } | undefined {
  const { name, rest } = nameAndRest(text);
  if (!name) return undefined;
  const paid = readPrizeWords(PAYS.exec(rest)?.[1] ?? '', rules);
  const check = readCheckLine(paid ? rest.replace(PAYS, '') : rest, rules);
  const asked = check?.attempt ?? check?.save ?? null;
  const roll = isChance(asked) ? null : asked;
  const prize = roll ? paid : readPrizeWords(rest, rules);
  if (roll ? draft.form !== 'check' : !prize) return undefined;

  const read = { ...draft };
  if (prize) read.prize = { ...draft.prize, gold: prize.coin, xp: prize.xp, items: prize.items };
  if (check && roll) {
    // A skill only names the approach, so the GM's own word for it will do.
    const skill = capitalised(SKILL.exec(rest)?.[1] ?? roll.using);
    const [first = blankApproach(), ...others] = draft.approaches;
    read.approaches = [{ ...first, skill, dc: roll.dc }, ...others];
    const injury = check.damage.split(' ')[0] ?? '';
    read.failure = { ...draft.failure, injury, text: check.failure || check.condition };
    read.success = { ...draft.success, text: check.success };
  }
  return { name, draft: read };
}
