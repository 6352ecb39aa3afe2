// One press of "Roll": whatever the GM has skipped is settled first, in the same edit.
import { DiceError, rollDice, type DiceSource } from '@/lib/dice';
import { clamp } from '@/lib/engine/numbers';
import { changed, type Change } from '@/lib/prep/change';
import { MAX_TREASURE, type Level, type Section } from '@/lib/prep/records/site';
import type { Site } from '../../site';
import { budgetDiceOf } from '../budget';
import { kitAfter, type Kit } from '../kit';
import { slotsDue, takingStarters } from '../section-tables';
import type { StarterTables } from '../starters/starter-tables';
import { newStocking, stockingOf } from './preview';
import { rolling } from './roll-preview';

const LONGEST_WORKING = 2000;

/** The level's new budget, or why its dice cannot give one. */
export function rollBudget(
  site: Site,
  level: Level,
  dice: DiceSource,
): Pick<Level, 'treasure' | 'treasureWorking'> | string {
  try {
    const { total, working } = rollDice(budgetDiceOf(site, level), dice);
    return {
      treasure: clamp(total, 0, MAX_TREASURE),
      treasureWorking: working.slice(0, LONGEST_WORKING),
    };
  } catch (error) {
    if (error instanceof DiceError) return `The budget cannot be rolled. ${error.message}`;
    throw error;
  }
}

/** Rolls these rooms, or all of them, after any budget and starter tables that are due. */
export function rollingLevel(
  kit: Kit,
  level: Level,
  tablesFor: (site: Site, section: Section) => StarterTables,
  roomIds?: readonly string[],
): { changes: Change[]; problems: string[] } {
  const { site } = kit;
  const budget = level.treasure === null ? rollBudget(site, level, kit.dice) : {};
  if (typeof budget === 'string') return { changes: [], problems: [budget] };
  const starters = site.sectionsOn(level.id).flatMap((section) => {
    const due = site.roomsIn(section.id).length > 0 ? slotsDue(kit, section) : [];
    return due.length > 0 ? takingStarters(kit, section, tablesFor(site, section), due) : [];
  });
  const first = [...(level.treasure === null ? [changed(level, budget)] : []), ...starters];

  const before = stockingOf(site, level) ?? null;
  const { stocking, problems } = rolling(
    kitAfter(kit, first),
    { ...level, ...budget },
    before ?? newStocking(level, kit.newId()),
    roomIds,
  );
  return { changes: [...first, { id: stocking.id, before, after: stocking }], problems };
}
