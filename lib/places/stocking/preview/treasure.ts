// Changes to a preview's treasure that leave its monsters, traps and dressing as they are.
import { MAX_GOLD, type Hoard, type HoardLine } from '@/lib/prep/records/hoard';
import type { Level } from '@/lib/prep/records/site';
import type { Previewed, Stocking } from '@/lib/prep/records/stocking';
import { shuffled } from '@/lib/dice/choose';
import { budgetOf, goldWords } from '../budget';
import { itemise } from '../itemise';
import type { Kit } from '../kit';
import { hoardOf } from '../roll-room';
import { editing, hoardsIn, previewOf } from './preview';
import { goldIn, spareIn } from './standing';

/** Kept as suits what else the room holds. */
export function newHoard(kit: Kit, { roomId, group, trap }: Previewed, gold: number): Hoard | null {
  const room = kit.site.room(roomId);
  if (!room) return null;
  const unguarded = trap ? 'trapped' : 'hidden';
  const job = { ...kit, room, working: [], problems: new Set<string>() };
  return hoardOf(job, gold, group ? 'guarded' : unguarded);
}

function hoardWorth(kit: Kit, contents: Previewed, gold: number): Hoard | null {
  if (gold === 0) return null;
  if (!contents.hoard) return newHoard(kit, contents, gold);
  return { ...contents.hoard, lines: itemise(gold, kit.coins, kit.dice) };
}

function holding(kit: Kit, contents: Previewed, gold: number): Previewed {
  const before = goldIn(contents);
  if (gold === before) return contents;
  return {
    ...contents,
    hoard: hoardWorth(kit, contents, gold),
    shortfall: contents.shortfall + before - gold,
    working: [...contents.working, `The budget changed, and now gives ${goldWords(gold)}`],
  };
}

/**
 * Trims the unlocked hoards to the budget as it now is, and gives what it can to the rooms that
 * were left short. No room gets more than its dice gave.
 */
export function fitting(kit: Kit, level: Level, stocking: Stocking): Stocking {
  const { site, state } = kit;
  const preview = previewOf(site, state, stocking);
  const locked = preview.filter(({ isLocked }) => isLocked);
  const budget = budgetOf(site, level, state, hoardsIn(locked));
  const leftIn = new Map(budget.sections.map(({ section, left }) => [section.id, left]));
  let leftOnLevel = budget.left;
  const given = new Map<string, number>();

  function give({ roomId }: Previewed, wanted: number): void {
    const sectionId = site.room(roomId)?.sectionId ?? '';
    const left = leftIn.get(sectionId) ?? 0;
    const gold = Math.max(0, Math.min(wanted, left, leftOnLevel));
    leftIn.set(sectionId, left - gold);
    leftOnLevel -= gold;
    given.set(roomId, (given.get(roomId) ?? 0) + gold);
  }

  // Whole finds are paid first and empty rooms last, so that as few as can be are left trimmed.
  const rankOf = ({ hoard, shortfall }: Previewed): number => (hoard ? Math.sign(shortfall) : 2);
  const unlocked = preview.filter(({ isLocked }) => !isLocked);
  const queue = shuffled(kit.dice, unlocked).toSorted((one, other) => rankOf(one) - rankOf(other));
  for (const contents of queue) give(contents, goldIn(contents));
  for (const contents of queue) give(contents, contents.shortfall);

  return {
    ...stocking,
    preview: stocking.preview.map((contents) =>
      holding(kit, contents, given.get(contents.roomId) ?? goldIn(contents)),
    ),
  };
}

/** Coins of one name go on one heap. */
function joined(lines: HoardLine[], more: HoardLine[]): HoardLine[] {
  const all = lines.map((line) => ({ ...line }));
  for (const line of more) {
    const heap = all.find(({ type, name }) => type === 'coins' && name === line.name);
    if (heap && line.type === 'coins') {
      heap.count += line.count;
      heap.worth += line.worth;
    } else all.push(line);
  }
  return all;
}

/** Adds all that its section has left to a previewed room's hoard, and locks the room. */
export function hoardingTheRest(
  kit: Kit,
  level: Level,
  stocking: Stocking,
  roomId: string,
): Stocking {
  const { site, state } = kit;
  const preview = previewOf(site, state, stocking);
  const contents = preview.find((each) => each.roomId === roomId);
  const budget = budgetOf(site, level, state, hoardsIn(preview));
  const gold = Math.min(spareIn(budget, site.room(roomId)?.sectionId ?? ''), MAX_GOLD);
  if (!contents || gold === 0) return stocking;
  const { hoard } = contents;
  return editing(stocking, roomId, {
    hoard: hoard
      ? { ...hoard, lines: joined(hoard.lines, itemise(gold, kit.coins, kit.dice)) }
      : newHoard(kit, contents, gold),
  });
}
