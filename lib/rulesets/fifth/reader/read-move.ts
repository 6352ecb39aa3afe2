import type { Move } from '../creature';
import { readAttack } from './read-attack';
import { readBoon } from './read-boon';
import { mentionsSave } from './find-demand';
import { readSaveAction } from './read-save';
import { readSureDamage } from './read-sure-damage';
import { plainWording } from './wording';

/** What the text does to a target. Undefined when the tracker could roll none of it. */
export function readMove(title: string, text: string): Omit<Move, 'name' | 'text'> | undefined {
  const prose = plainWording(text);
  return (
    readAttack(prose, title) ??
    readSaveAction(prose, title) ??
    readSureDamage(prose, title) ??
    (mentionsSave(prose) ? undefined : readBoon(prose, title))
  );
}
