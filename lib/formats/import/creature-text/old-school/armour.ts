import { quoted } from '@/lib/engine/words';
import type { Note } from '../notes';
import type { Labelled } from './labels';

/** Descending and ascending AC add up to this where the unarmoured have 9 [10]. */
const BOTH = 19;
const LIKE_ARMOUR = { unarmo: 10, none: 10, leather: 12, chain: 14, plate: 16 };

function likeArmour(text: string, note: Note): number | undefined {
  const [, ac] =
    Object.entries(LIKE_ARMOUR).find(([word]) => text.toLowerCase().includes(word)) ?? [];
  if (ac === undefined) {
    note(`Its AC, ${quoted(text)}, is not a number.`);
    return undefined;
  }
  const total = ac + (/shield/i.test(text) ? 1 : 0);
  note(`Its AC, ${quoted(text)}, was taken as ${total}, ascending.`);
  return total;
}

/** Always ascending. A bare number may be either kind, and the rest of the line decides. */
export function readArmour(
  { ac = '', ascending, descending, thac0 }: Labelled['values'],
  note: Note,
): number | undefined {
  const text = ascending ?? descending ?? ac;
  const [found, first, bracket, second] =
    /^(-? ?\d{1,2})(?!\d)\W?(?: ?([[(/]) ?(-?\d{1,2}) ?[\])]?)?/.exec(
      text.replace(/\*/g, '').replace(/(\d)([[(/])/, '$1 $2'),
    ) ?? [];
  if (!found || !first) return likeArmour(text, note);
  const [one, other] = [Number(first.replace(' ', '')), Number(second)];
  const isPair = one + other === BOTH || one + other === BOTH + 1;
  if (/\d/.test(text.slice(found.length)) || (second && !isPair && bracket !== '[')) {
    note(`Its AC is ${quoted(text)}, of which the first was taken.`);
  }
  if (isPair) return Math.max(one, other);
  if (bracket === '[' && Math.max(one, other) >= 10) {
    note(
      `The two halves of AC ${one} [${other}] disagree. ${Math.max(one, other)} was taken, ascending.`,
    );
    return Math.max(one, other);
  }

  if (ascending !== undefined || one > 10) return one;
  if (descending !== undefined || thac0 !== undefined) return BOTH - one;
  if (one === 10) {
    note('AC 10 could be ascending or descending. It was taken as unarmoured: 9 [10].');
    return 10;
  }
  note(
    `AC ${one} does not say which kind it is. It was taken as descending: ${one} [${BOTH - one}].`,
  );
  return BOTH - one;
}
