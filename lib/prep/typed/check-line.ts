import type { Rulebook } from '@/lib/engine/rule-set';
import { capitalised, sameName } from '@/lib/engine/words';
import { rollNamedIn, usingOf } from '../adventure/check-terms';
import { checksIn, consequenceOf, type Consequence } from '../adventure/read-checks';
import { isChance } from '../check-chain';
import { checkSchema, type Check } from '../records/check';
import { nameAndRest } from './name-and-rest';
import { HALF, readRollLine, TOOLS, type RollLine, type TypedRoll } from './roll-line';
import { wordsNotIn, type Unplaced } from './unplaced';

interface CheckLine {
  check: Check;
  unplaced: Unplaced[];
}

/** In a GM's shorthand, the dice that a failure ends on are damage: "or fall for 1d6". */
const BARE_DAMAGE =
  /(?:^|\b(?:or|for|takes?|taking) )\d*d\d+(?: ?[+-] ?\d+)?(?: (?!(?:damage|gold|feet|[xgsc]p|\w+s)\b)[a-z]+)?(?=[,.]|$| and )/i;
const WORDS_OF_CHANCES =
  'found spotted noticed opens springs sprung triggers triggered goes off save saving throw';
const ONE_OF_EACH = 'a check holds one roll and one save';

function withDamageSaid(words: string): string {
  return words.replace(BARE_DAMAGE, '$& damage');
}

/** The words that a consequence stands for. One falls or lands prone. */
export function wordsOfConsequence(held: Partial<Consequence>): string[] {
  const { damage = '', condition = '', ends = '', failure = '' } = held;
  return [damage, condition, ends, failure, condition && 'fall land'];
}

/** "Fall for 1d6 and be knocked prone". */
export function readFailure(words: string, rules: Rulebook): Consequence {
  // Shorthand leaves out the verb: "1d6 and prone".
  const said = words.replace(/(?<=^|, | and )\p{L}+(?=$|,| (?:and|for|until) )/gu, (word) =>
    rules.conditions.some(({ name }) => sameName(name, word)) ? `be ${word}` : word,
  );
  return consequenceOf(withDamageSaid(said), rules);
}

function skillOf({ label, kind }: TypedRoll, rules: Rulebook): { using: string; left: Unplaced[] } {
  const written = rollNamedIn(label, rules);
  if (!written && TOOLS.test(label)) return { using: capitalised(label), left: [] };
  const using = usingOf(written ?? '', kind === 'save', rules) || (written ?? '');
  // In "Wisdom (Perception)", the skill says the ability too.
  const ability = /^(?:str|dex|con|int|wis|cha)\w*(?= )/i.exec(label)?.[0] ?? '';
  const said = rollNamedIn(ability, rules) === written ? [] : [rollNamedIn(ability, rules) ?? ''];
  return { using, left: wordsNotIn(label, [written ?? '', ...said]) };
}

function checkWithDcs(line: RollLine, rules: Rulebook): CheckLine {
  const consequence = readFailure(line.failure, rules);
  const gains = line.success.split(', ');
  const halfOnSuccess = consequence.damage !== '' && gains.some((gain) => HALF.test(gain));
  const success = gains.filter((gain) => !(halfOnSuccess && HALF.test(gain))).join(', ');
  const check: Check = {
    ...checkSchema.parse({ kind: 'check', id: 'typed', name: '?' }),
    ...consequence,
    name: line.name,
    halfOnSuccess,
    success: capitalised(success),
  };
  const unplaced: Unplaced[] = [];
  for (const roll of line.rolls) {
    const { kind, dc, words } = roll;
    if (check[kind] !== null) {
      unplaced.push({ words, why: ONE_OF_EACH });
      continue;
    }
    const { using, left } = skillOf(roll, rules);
    unplaced.push(...left);
    if (kind === 'passive') {
      check.passive = dc;
      check.passiveUsing = /Perception/i.test(roll.label) ? '' : using;
    } else check[kind] = { using, dc };
  }
  unplaced.push(
    ...line.others.map((words) => ({ words })),
    ...wordsNotIn(line.failure, wordsOfConsequence(consequence)),
  );
  return { check, unplaced };
}

function checkWithChances(text: string, rules: Rulebook): CheckLine | undefined {
  const { name, rest } = nameAndRest(text);
  // "Save the miller or the mill" is a name, though it reads as a saving throw.
  if (!name && !/\d/.test(text)) return undefined;
  const [read] = checksIn(withDamageSaid(rest), '', rules);
  if (!read) return undefined;
  const check = { ...read.check, id: 'typed', name: name ?? text };
  const chances = [check.attempt, check.springs].filter(isChance).map(({ in6 }) => `${in6} in 6`);
  const bonus = (check.save && /\bsav(?:e|ing throw) at [+−-]\d/i.exec(rest)?.[0]) ?? '';
  const half = check.halfOnSuccess ? 'half success' : '';
  const held = [...chances, bonus, half, WORDS_OF_CHANCES, ...wordsOfConsequence(check)];
  return { check, unplaced: wordsNotIn(rest, held) };
}

/** "Slick paddles: DC 12, or fall for 1d6". Undefined for a plain name. */
export function readCheckLine(text: string, rules: Rulebook): CheckLine | undefined {
  const line = readRollLine(text, rules);
  return line ? checkWithDcs(line, rules) : checkWithChances(text, rules);
}
