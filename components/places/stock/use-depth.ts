import { usePrepActions } from '@/lib/client/prep';
import { useTable } from '@/lib/client/use-table';
import { depthOf } from '@/lib/places/stocking/budget';
import { partyLevel } from '@/lib/places/stocking/party-level';
import { changed } from '@/lib/prep/change';
import { useDesk } from '../desk';

interface Depth {
  depth: number;
  /** The depth that would suit the party. Null when there are no heroes. */
  party: number | null;
  /** Null goes back to one deeper than the level above. False if it was refused. */
  setDepth(depth: number | null): boolean;
}

/** The open level's. */
export function useDepth(): Depth {
  const { site, level } = useDesk();
  const { state, rules } = useTable();
  const { edit } = usePrepActions();
  return {
    depth: depthOf(site, level),
    party: partyLevel(state.party, rules),
    setDepth: (depth) => edit('the level’s depth', [changed(level, { depth })]),
  };
}
