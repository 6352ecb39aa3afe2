'use client';

import type { ReactElement } from 'react';
import { FightSpoils } from '@/components/table/fight-spoils';
import { Chip } from '@/components/ui/chip';
import { useLedgerFights } from '@/lib/client/use-ledger';
import { useTable } from '@/lib/client/use-table';
import { FightSummary } from '../book/fight-summary';
import { Paged } from '../book/paged';
import { Part } from './part';

export function NightFights({ sessionId }: { sessionId: string }): ReactElement {
  const { state } = useTable();
  const pages = useLedgerFights({ sessionId });
  const isLatest = state.nights.played.at(-1)?.sessionId === sessionId;
  // A fight that is still open hangs over the latest night, whenever it began.
  const open = state.fights.filter((fight) => isLatest || fight.sessionId === sessionId);
  const empty = open.length === 0 && <p className="text-faint">No fight was run in the tracker.</p>;

  return (
    <Part title="Fights">
      <div className="grid grid-cols-1 gap-2">
        <Paged pages={pages} empty={empty}>
          {(rows) => (
            <ul className="grid grid-cols-1 gap-2">
              {rows.toReversed().map(({ id, body }) => (
                <li key={id} className="card grid gap-2">
                  <FightSummary fight={body} />
                  <FightSpoils fightId={body.fightId} />
                </li>
              ))}
            </ul>
          )}
        </Paged>
        {open.map(({ id, name, round }) => (
          <div key={id} className="card grid gap-2 border-dashed">
            <p className="wrap-anywhere">
              <b>{name}</b>{' '}
              <Chip tone="red">
                {id === state.now.fightId ? 'Under way' : 'Paused'}
                {round > 0 && ` in round ${round}`}
              </Chip>
            </p>
            <FightSpoils fightId={id} />
          </div>
        ))}
      </div>
    </Part>
  );
}
