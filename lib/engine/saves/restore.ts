import * as z from 'zod';
import { idSchema } from '@/lib/prep/records/fields';
import type { Party } from '../state/party';
import { activeFight, type TableState } from '../state/table-state';

/** A load names the save and not its slot, so it brings back what the GM saw or nothing. */
export const loadSchema = z.object({ type: z.literal('save.load'), saveId: idSchema });

/** Loads whatever the GM last saved or loaded. */
export const discardSchema = z.object({ type: z.literal('save.discard') });

export type Restore = z.infer<typeof loadSchema | typeof discardSchema>;

function isSameNight(one: TableState['nights'], other: TableState['nights']): boolean {
  return one.sessionId === other.sessionId && one.played.length === other.played.length;
}

function withAbsencesOf(tonight: Party, saved: Party): Party {
  const absentIds = new Set(tonight.heroes.filter(({ absent }) => absent).map(({ id }) => id));
  const heroes = saved.heroes.map((hero) => ({ ...hero, absent: absentIds.has(hero.id) }));
  return { ...saved, heroes };
}

/**
 * The table as it was saved, but in the game session that it is in now: the story goes back, and
 * the people round the table do not. So last week's absences stay in last week.
 */
export function restored(current: TableState, saved: TableState): TableState {
  const { nights } = current;
  if (isSameNight(nights, saved.nights)) return { ...saved, nights };
  return { ...saved, nights, party: withAbsencesOf(current.party, saved.party) };
}

/** Whether both have the same turn of the same fight on the table, or both have none. */
export function isSameTurn(one: TableState, other: TableState): boolean {
  const [first, second] = [activeFight(one), activeFight(other)];
  return first?.id === second?.id && first?.round === second?.round && first?.turn === second?.turn;
}
