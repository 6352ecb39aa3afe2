import type { DiceSource } from '@/lib/dice';
import { shuffled } from '@/lib/dice/choose';
import { folded } from '../rank-by-name';
import { TONGUES, type Tongue } from './name-lists';
import { MANNERS, TELLS } from './trait-lists';

export interface Stranger {
  name: string;
  manner: string;
  tell: string;
}

const HOW_MANY = 5;

function namesOf({ given, family }: Tongue, dice: DiceSource): string[] {
  const families = shuffled(dice, family);
  return shuffled(dice, given).flatMap((first) => families.map((last) => `${first} ${last}`));
}

/**
 * Five people of different tongues, none with a name that is `taken`. While the lists last, none
 * shares even a word with a taken name, since players remember only half of one.
 */
export function inventPeople(dice: DiceSource, taken: readonly string[]): Stranger[] {
  const takenNames = new Set(taken.map(folded));
  const takenWords = new Set([...takenNames].flatMap((name) => name.split(/\s+/)));
  const isFree = (name: string): boolean => !takenNames.has(folded(name));
  const isFresh = (name: string): boolean =>
    folded(name)
      .split(' ')
      .every((word) => !takenWords.has(word));

  const [manners, tells] = [shuffled(dice, MANNERS), shuffled(dice, TELLS)];
  const names = shuffled(dice, TONGUES).flatMap((tongue) => {
    const all = namesOf(tongue, dice);
    return all.find(isFresh) ?? all.find(isFree) ?? [];
  });
  return names
    .slice(0, HOW_MANY)
    .map((name, place) => ({ name, manner: manners[place] ?? '', tell: tells[place] ?? '' }));
}
