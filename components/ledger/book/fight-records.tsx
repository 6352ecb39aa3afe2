'use client';

import { Swords } from 'lucide-react';
import type { ReactElement } from 'react';
import { FightSpoils } from '@/components/table/fight-spoils';
import { EmptyState } from '@/components/ui/empty-state';
import { useLedgerFights, useLedgerTally } from '@/lib/client/use-ledger';
import { formatNumber } from '@/lib/engine/words';
import type { LedgerFilter } from '@/lib/formats/ledger/query';
import { Fold } from '../fold';
import { useAwardsXp } from '../use-awards-xp';
import { FightSummary } from './fight-summary';
import { BySession, Paged, Pending } from './paged';

const COUNTS = ['met', 'defeated', 'fled', 'surrendered'] as const;

function Tally({ filter }: { filter: LedgerFilter }): ReactElement {
  const { data, error, refetch } = useLedgerTally(filter);
  if (!data) return <Pending error={error} retry={refetch} />;
  return (
    <table aria-label="Tally of creatures" className="w-full tabular-nums">
      <thead>
        <tr className="label border-b *:pb-1.5 *:font-semibold">
          <th className="text-left">Creature</th>
          {COUNTS.map((count) => (
            <th key={count} className="w-[15%] pl-3 text-right">
              {count}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {data.tally.map((line) => (
          <tr key={line.name} className="border-b *:py-1.5">
            <th scope="row" className="text-left font-semibold wrap-anywhere">
              {line.name}
            </th>
            {COUNTS.map((count) => (
              <td key={count} className="text-right">
                {line[count] ? formatNumber(line[count]) : <span className="text-faint">—</span>}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

export function FightRecords({ filter }: { filter: LedgerFilter }): ReactElement {
  const awardsXp = useAwardsXp();
  const empty = (
    <EmptyState icon={Swords} title="No finished fights">
      When a fight ends it is recorded here, with a tally of the creatures met, defeated and fled.
    </EmptyState>
  );
  return (
    <Paged pages={useLedgerFights(filter)} empty={empty}>
      {(rows) => (
        <div className="grid grid-cols-1 gap-6">
          <Tally filter={filter} />
          <BySession rows={rows}>
            {({ id, body }) => (
              <li key={id} className="border-b py-2">
                <FightSummary fight={body} />
                {awardsXp && (
                  <Fold title="What it pays">
                    <FightSpoils fightId={body.fightId} />
                  </Fold>
                )}
              </li>
            )}
          </BySession>
        </div>
      )}
    </Paged>
  );
}
