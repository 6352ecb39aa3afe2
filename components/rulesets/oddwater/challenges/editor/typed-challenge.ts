import { isPrize, readPrizeWords } from '@/components/ledger/typed-reward';
import type { Rulebook } from '@/lib/engine/rule-set';
import { capitalised, joined } from '@/lib/engine/words';
import { readFailure, wordsOfConsequence } from '@/lib/prep/typed/check-line';
import { nameAndRest } from '@/lib/prep/typed/name-and-rest';
import { readRollLine, type RollLine } from '@/lib/prep/typed/roll-line';
import { wordsNotIn, type Unplaced } from '@/lib/prep/typed/unplaced';
import type { Challenge } from '@/lib/rulesets/oddwater/challenges/challenge';
import { blankApproach } from './draft';

interface ChallengeLine {
  name: string;
  draft: Challenge;
  unplaced: Unplaced[];
}

const REPUTATION = /^\+?(\d+) ?rep(?:utation)?$/i;
const ONLY_PAYS = /^(?:(?:gain|get|earn|win)s? )?(?=\d[\d,]* ?(?:xp|gold|gp|rep))/i;

function withPrize(line: ChallengeLine, words: string, rules: Rulebook): ChallengeLine {
  const paid = words.replace(/^(?:for|pays) /i, '');
  if (!isPrize(paid, rules)) return { ...line, unplaced: [...line.unplaced, { words }] };
  const read = readPrizeWords(paid, rules);
  const prize = { ...line.draft.prize };
  const unplaced = [...line.unplaced];
  prize.xp += read.prize.xp;
  prize.items = [...prize.items, ...read.prize.items];
  if (!read.prize.coinEach) prize.gold += read.prize.coin;
  else unplaced.push({ words: `${read.prize.coin} gold each`, why: 'gold goes to the Company' });
  for (const left of read.unplaced) {
    const reputation = REPUTATION.exec(left.words)?.[1];
    if (reputation) prize.reputation += Number(reputation);
    else unplaced.push(left);
  }
  return { ...line, draft: { ...line.draft, prize }, unplaced };
}

function withRolls(line: RollLine, draft: Challenge, rules: Rulebook): ChallengeLine {
  const { name, rolls } = line;
  const [first = blankApproach(), ...others] = draft.approaches;
  const isApproach = ({ kind }: (typeof rolls)[number]): boolean =>
    draft.form === 'check' && kind !== 'passive';
  const approaches = rolls.filter(isApproach).map(({ label, dc }, at) => ({
    ...(at === 0 ? first : blankApproach()),
    // A skill only names the approach, so the GM's own word for it will do.
    skill: capitalised(label) || name,
    dc,
  }));
  const { damage, condition, failure } = readFailure(line.failure, rules);
  const injury = damage.split(' ')[0] ?? '';
  // A status has more to it than a line says, so it stays in the words that the GM tells.
  const text = condition ? capitalised(line.failure) : failure;
  const canFail = draft.form !== 'chest';
  const held = canFail ? wordsOfConsequence({ damage: injury, failure: text }) : [];
  const pays = ONLY_PAYS.test(line.success);

  const read: ChallengeLine = {
    name,
    draft: {
      ...draft,
      approaches: approaches.length > 0 ? [...approaches, ...others] : draft.approaches,
      ...(line.failure && canFail && { failure: { ...draft.failure, injury, text } }),
      success: {
        ...draft.success,
        text: joined([draft.success.text, pays ? '' : capitalised(line.success)]),
      },
    },
    unplaced: [
      ...rolls.filter((roll) => !isApproach(roll)).map(({ words }) => ({ words })),
      ...wordsNotIn(line.failure, held),
    ],
  };
  const prizes = [...line.others, ...(pays ? [line.success.replace(ONLY_PAYS, '')] : [])];
  return prizes.reduce((sofar, words) => withPrize(sofar, words, rules), read);
}

/** "The rotten footbridge: Agility DC 12, for 10 XP", written into a draft. Undefined for a plain name. */
export function readChallengeLine(
  text: string,
  draft: Challenge,
  rules: Rulebook,
): ChallengeLine | undefined {
  const line = readRollLine(text, rules);
  // Left as the name, a line that is all roll would be read, and pay, a second time.
  if (line)
    return withRolls(
      line.name === text.trim() ? { ...line, name: 'Challenge' } : line,
      draft,
      rules,
    );
  const { name, rest } = nameAndRest(text);
  const isLine = name && isPrize(rest.replace(/^(?:for|pays) /i, ''), rules);
  return isLine ? withPrize({ name, draft, unplaced: [] }, rest, rules) : undefined;
}
