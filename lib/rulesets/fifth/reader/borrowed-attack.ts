import type { Action } from '../creature';
import { readWhatBefalls } from './effects/read-what-befalls';
import { actionsNamed, shorthand } from './routines/shorthand';
import { splitFirst, titleOf } from './tidy';
import { plainWording } from './wording';

const ONE_ATTACK = /^[a-z' -]+ makes 1 (@\d+) attack against /;

/** An entry such as Swallow, which is another of the creature's attacks with a different end. */
export function withBorrowedAttack(action: Action, actions: Action[]): Action | undefined {
  const [first, later] = splitFirst(plainWording(action.text));
  if (!/^if the attack hits, /i.test(later[0] ?? '')) return undefined;
  const [attack] = actionsNamed(ONE_ATTACK.exec(shorthand(first, actions))?.[1] ?? '', actions);
  const effect = readWhatBefalls(later.join(' '), { title: titleOf(action.name) });
  if (attack?.toHit === undefined || attack.save || !effect) return undefined;

  const { toHit, range, magical, damage } = attack;
  return {
    ...action,
    toHit,
    ...(range && { range }),
    ...(magical && { magical }),
    ...(damage && { damage }),
    effect,
  };
}
