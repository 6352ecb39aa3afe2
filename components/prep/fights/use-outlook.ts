import { useCreatureList, useCreatures } from '@/lib/client/use-library';
import { useTable } from '@/lib/client/use-table';
import { heroesPresent } from '@/lib/engine/state/party';
import {
  creatureIdsOf,
  outlooksFor,
  type BlockOf,
  type Outlook,
  type Rosters,
} from '@/lib/prep/outlook';

interface FightOutlook {
  partySize: number;
  /** Empty until every stat block is here: a rating of some of the foes would mislead. */
  outlooks: Outlook[];
  /** For a fight with waves, how it rates tonight without them. */
  opening: Outlook | undefined;
  blockOf: BlockOf;
}

export function useOutlook(fight: Rosters): FightOutlook {
  const { state, rules } = useTable();
  const listed = useCreatureList()?.creatures;
  // The fight starts without a creature that has been deleted, so it is rated without it.
  const ids = creatureIdsOf(fight).filter((id) => listed?.some((each) => each.id === id) ?? true);
  const blocks = useCreatures(ids);
  const sheets = heroesPresent(state.party).map(({ sheet }) => sheet);
  const blockOf: BlockOf = (id) => blocks.get(id);
  const rate = (rosters: Rosters): Outlook[] =>
    blocks.size === ids.length ? outlooksFor(rosters, rules, sheets, blockOf) : [];

  const withoutWaves = fight.waves.length > 0 ? rate({ roster: fight.roster, waves: [] }) : [];
  return {
    partySize: sheets.length,
    outlooks: rate(fight),
    opening: withoutWaves.find(({ isTonight }) => isTonight),
    blockOf,
  };
}
