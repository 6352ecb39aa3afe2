import { checked } from '@/lib/engine/parse-once';
import type { PrintedHero, Taken } from '@/lib/engine/printed';
import { clipped, orGuess } from '@/lib/engine/printed-figures';
import { listOf } from '@/lib/engine/words';
import { levelForXp } from '../experience';
import { heroSheetSchema, type HeroSheet } from '../hero';
import { readAction } from '../reader';

const MOST_ACTIONS = 9;

/** A hero's saved actions are those that roll. The player's own sheet has the rest. */
function actionsOf({ actions = [] }: PrintedHero, notes: string[]): HeroSheet['actions'] {
  const read = actions.map(({ name, text }) => readAction(name || 'Attack', text));
  const kept = read
    .filter(({ toHit, save, heal }) => (toHit ?? save ?? heal) !== undefined)
    .slice(0, MOST_ACTIONS);
  const left = read.filter((action) => !kept.includes(action)).map(({ name }) => name);
  if (left.length > 0) notes.push(`Not saved as actions: ${listOf(left)}.`);
  return kept;
}

export function takeHero(printed: PrintedHero): Taken<HeroSheet> {
  const notes: string[] = [];
  const sheet = {
    level: orGuess(printed.level, levelForXp(printed.xp ?? 0), 'level', notes),
    ac: orGuess(printed.ac, 10, 'AC', notes),
    maxHp: orGuess(printed.maxHp, 10, 'HP', notes),
    initiative: orGuess(printed.initiative, 0, 'initiative modifier', notes),
    passivePerception: orGuess(printed.passivePerception, 10, 'passive Perception', notes),
    calling: clipped(printed.calling ?? '', 100, 'Their class', notes),
    saves: printed.saves,
    actions: actionsOf(printed, notes),
    ...(printed.spellDc && { spellDc: printed.spellDc }),
  };
  return { value: checked(heroSheetSchema, sheet), notes };
}
