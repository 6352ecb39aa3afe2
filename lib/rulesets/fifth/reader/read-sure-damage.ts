import type { Move } from '../creature';
import { endsClause, plainParts, readSum } from './read-damage';
import { readWhatBefalls } from './effects/read-what-befalls';
import { isAimedAtOne, isMagical } from './subjects';
import { sentencesOf } from './tidy';

const TAKES =
  /^(?:(?:at the (?:start|end) of [^,]+|when [^,]+ dies), (?:it explodes, and )?|[^,]+ teleports [^,]+, and )?((?:a|any|each|every|one|all) (?:other )?creatures?\b[^,]*?) takes? (?=\d)/i;
/** Any of these may stand between a creature and the damage, in words that were not understood. */
const A_ROLL = /\bDC\b|\bsaving throws?\b|\bto hit\b|\bcheck\b|\battack roll\b/i;

/** Damage with no roll to avoid it, such as a burning hide's. */
export function readSureDamage(
  prose: string,
  title: string,
): Pick<Move, 'aim' | 'magical' | 'damage' | 'effect'> | undefined {
  const opening = sentencesOf(prose).slice(0, 2);
  const sentence = opening.find((each) => TAKES.test(each));
  if (!sentence || A_ROLL.test(prose)) return undefined;
  const { parts, rest } = readSum(sentence.replace(TAKES, ''));
  if (parts.length === 0 || parts.some((part) => part.orType) || !endsClause(rest))
    return undefined;

  const subject = TAKES.exec(sentence)?.[1] ?? '';
  const effect = readWhatBefalls(rest.replace(/^,? and /, ''), { title });
  return {
    ...(isMagical(opening.join(' ')) && { magical: true }),
    aim: isAimedAtOne(subject) ? 'one' : 'several',
    damage: plainParts(parts),
    ...(effect && { effect }),
  };
}
