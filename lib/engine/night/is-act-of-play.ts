import { activeFight, type TableState } from '../state/table-state';

function hasBegun(state: TableState, fightId: string): boolean {
  return state.fights.some(({ id, round }) => id === fightId && round > 0);
}

function roomOfParty({ sites }: TableState): string | null {
  return sites.find(({ partyRoomId }) => partyRoomId !== null)?.partyRoomId ?? null;
}

/** Whether a change to the table is something done with players present, and never in prep. */
export function isActOfPlay(before: TableState, after: TableState): boolean {
  const fight = activeFight(after);
  const isNewToTheTable = fight && (fight.id !== before.now.fightId || !hasBegun(before, fight.id));
  const room = roomOfParty(after);
  return (
    Boolean(isNewToTheTable && fight.round > 0) ||
    after.progress.scenesTicked.length > before.progress.scenesTicked.length ||
    (room !== null && room !== roomOfParty(before)) ||
    JSON.stringify(after.runs) !== JSON.stringify(before.runs)
  );
}
