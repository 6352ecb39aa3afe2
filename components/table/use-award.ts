import { useHistory } from '@/lib/client/use-history';
import { useTabMemory } from '@/lib/client/use-tab-memory';
import { useTable } from '@/lib/client/use-table';
import type { Command } from '@/lib/engine/commands';
import { fightTopic, type FoeRecord } from '@/lib/engine/history';
import { BOUNTY, isWonCounting, spoilsOf, type Spoils } from '@/lib/engine/ledger/spoils';
import type { Hero } from '@/lib/engine/state/party';

type PayCommand = Extract<Command, { type: 'fight.pay' }>;

/** By the id of a foe, a hero or the bounty. */
type Ticks = ReadonlyMap<string, boolean>;

interface Award {
  foes: FoeRecord[];
  heroes: Hero[];
  bounty: boolean;
  command: PayCommand;
}

/**
 * Only the GM's departures from the usual are kept, so the rest follows the fight. They outlast the
 * page, since a fight can be paid from several.
 */
export function useTicks(fightId: string): [Ticks, (ticks: Ticks) => void] {
  const [marks = [], keep] = useTabMemory(`spoils:${fightId}`);
  return [
    new Map(marks.map((mark) => [mark.slice(1), mark.startsWith('+')])),
    (ticks) => keep([...ticks].map(([id, isTicked]) => `${isTicked ? '+' : '-'}${id}`)),
  ];
}

export function awardOf(spoils: Spoils, party: readonly Hero[], ticks: Ticks): Award {
  const foes = spoils.unpaid.filter((foe) => ticks.get(foe.id) ?? spoils.overcome.includes(foe));
  const heroes = party.filter(({ id }) => ticks.get(id) ?? spoils.heroIds.includes(id));
  const bounty = spoils.bounty !== null && (ticks.get(BOUNTY) ?? isWonCounting(spoils, foes));
  const command: PayCommand = {
    type: 'fight.pay',
    fightId: spoils.fight.fightId,
    foeIds: foes.map(({ id }) => id),
    bounty,
    heroIds: heroes.map(({ id }) => id),
  };
  return { foes, heroes, bounty, command };
}

/** What one press of Award sends, away from the list of who counts. */
export function usePayCommand(fightId: string): PayCommand {
  const table = useTable();
  const [ticks] = useTicks(fightId);
  const rows = useHistory(ticks.size > 0 ? [fightTopic(fightId)] : []);
  const spoils = ticks.size > 0 && rows && spoilsOf(table, rows, fightId);
  if (!spoils) return { type: 'fight.pay', fightId };
  return awardOf(spoils, table.state.party.heroes, ticks).command;
}
