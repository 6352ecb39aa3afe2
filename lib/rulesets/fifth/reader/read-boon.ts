import type { Move } from '../creature';
import { AMOUNT, diceOf, endsClause } from './read-damage';
import { readDuration } from './effects/read-duration';
import { isAimedAtOne, isConditional, isMagical, namesTargets } from './subjects';
import { sentencesOf } from './tidy';

const HEALS = new RegExp(
  String.raw`^([^,]+?) (?:magically )?(?:regains?|gains?) (${AMOUNT}) (temporary )?hit points`,
  'i',
);
const ARMOURS =
  /^(?:(until [^,]+), )?([^,]+?) (?:magically )?gains an? \+([1-9]) bonus to (?:\w+ )?AC(?: (until .+|for .+)|[,.]|$)/i;
const VANISHES =
  /^[^,]+ (?:turns|becomes?) invisible until \w+ (attacks)(?:(?:,| or) (casts a spell))?/i;

type Boon = Pick<Move, 'aim' | 'magical' | 'heal' | 'tempHp' | 'effect'>;

/** What a creature does for itself or a friend: healing, a better AC, invisibility. */
export function readBoon(prose: string, title: string): Boon | undefined {
  const opening = sentencesOf(prose).slice(0, 2);
  if (isConditional(prose) && !ARMOURS.test(prose)) return undefined;
  const boon =
    opening.map((sentence) => readHealing(sentence) ?? readArmour(sentence, title)).find(Boolean) ??
    readVanishing(prose);
  return boon && { ...(isMagical(opening.join(' ')) && { magical: true }), ...boon };
}

/** Undefined when "it" could be the creature or its target. */
function aimAt(subject: string): Move['aim'] {
  if (namesTargets(subject)) return isAimedAtOne(subject) ? 'one' : 'several';
  return /^(?:it|he|she|they)$| (?:and|that|which|can) /i.test(subject) ? undefined : 'self';
}

function readHealing(sentence: string): Boon | undefined {
  const [words = '', subject = '', amount = '', temporary] = HEALS.exec(sentence) ?? [];
  const dice = diceOf(amount);
  const aim = aimAt(subject);
  if (!dice || !aim || isConditional(sentence) || !endsClause(sentence.slice(words.length))) {
    return undefined;
  }
  return temporary ? { aim, tempHp: dice } : { aim, heal: dice };
}

function readArmour(sentence: string, title: string): Boon | undefined {
  const [, before, subject = '', bonus, after] = ARMOURS.exec(sentence) ?? [];
  const lasts = readDuration(before ?? after ?? '');
  const aim = aimAt(subject);
  if (!lasts || !aim || !title || isConditional(subject)) return undefined;
  const isNimble = /\bhas advantage on Dex\w* saving throws(?:[,.]|$)/i.test(sentence);
  return {
    aim,
    effect: {
      name: title,
      lasts,
      ac: Number(bonus),
      ...(isNimble && { saves: { dex: 'advantage' } }),
    },
  };
}

function readVanishing(prose: string): Boon | undefined {
  const [words = '', attacks, casts] = VANISHES.exec(prose) ?? [];
  if (!attacks || namesTargets(words) || words.includes('.')) return undefined;
  const note = /\bconcentrat/i.test(prose) && { note: 'while it concentrates' };
  return {
    aim: 'self',
    effect: { name: 'Invisible', ...note, endsOn: [casts ? 'acting' : 'attacking'] },
  };
}
