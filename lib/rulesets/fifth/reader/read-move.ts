import type { Move } from '../creature';
import { readAtZero } from './read-at-zero';
import { readAttack } from './read-attack';
import { readBoon } from './read-boon';
import { mentionsSave } from './find-demand';
import { readSaveAction } from './read-save';
import { readSureDamage } from './read-sure-damage';
import { plainWording } from './wording';

type Reading = Omit<Move, 'name' | 'text'>;

/** What the text does to a target. Undefined when the tracker could roll none of it. */
export function readMove(title: string, text: string): Reading | undefined {
  const prose = plainWording(text);
  const move: Reading | undefined =
    readAttack(prose, title) ??
    readSaveAction(prose, title) ??
    readSureDamage(prose, title) ??
    (mentionsSave(prose) ? undefined : readBoon(prose, title));
  const atZero = (move?.damage ?? move?.save?.damage) && readAtZero(text);
  return atZero ? { ...move, atZero } : move;
}
