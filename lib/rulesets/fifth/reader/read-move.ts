import type { Move } from '../creature';
import { readAttack } from './read-attack';
import { readSaveAction } from './read-save';
import { plainWording } from './wording';

/** What the text does to a target. Undefined when the tracker could roll none of it. */
export function readMove(title: string, text: string): Omit<Move, 'name' | 'text'> | undefined {
  const prose = plainWording(text);
  return readAttack(prose, title) ?? readSaveAction(prose, title);
}
