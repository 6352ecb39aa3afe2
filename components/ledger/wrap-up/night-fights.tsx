'use client';

import type { ReactElement } from 'react';
import { FightSpoils } from '@/components/table/fight-spoils';
import { Chip } from '@/components/ui/chip';
import { useHistory } from '@/lib/client/use-history';
import { useLedgerFights } from '@/lib/client/use-ledger';
import { useTable } from '@/lib/client/use-table';
import { fightTopic, rowsOfKind } from '@/lib/engine/history';
import { isOwed, spoilsOf } from '@/lib/engine/ledger/spoils';
import type { SessionPrep } from '@/lib/prep/session-prep';
import { FightSummary } from '../book/fight-summary';
import { Paged } from '../book/paged';
import { Fold } from '../fold';
import { useAwardsXp } from '../use-awards-xp';
import { nightOf } from './attendance';
import { Part } from './part';
import { Unfought } from './unfought';

/** XP that is owed stands in view. Once it is settled, it folds away. */
function FightXp({ fightId }: { fightId: string }): ReactElement | null {
  const table = useTable();
  const rows = useHistory([fightTopic(fightId)]);
  const spoils = rows && spoilsOf(table, rows, fightId);
  if (!useAwardsXp() || !spoils) return null;
  if (isOwed(spoils)) return <FightSpoils fightId={fightId} />;
  return (
    <Fold title={rowsOfKind(rows, 'claim').length > 0 ? 'Settled' : 'Nothing owed'}>
      <FightSpoils fightId={fightId} />
    </Fold>
  );
}

export function NightFights({ prep }: { prep: SessionPrep }): ReactElement {
  const sessionId = prep.session.id;
  const { state } = useTable();
  const pages = useLedgerFights({ sessionId });
  const isLatest = state.nights.played.at(-1)?.sessionId === sessionId;
  // A fight that is still open hangs over the latest night, whenever it began.
  const open = state.fights.filter((fight) => isLatest || fight.sessionId === sessionId);
  const empty = open.length === 0 && (
    <p className="text-faint">No fight was run during this session.</p>
  );

  return (
    <Part title="Fights">
      <div className="grid grid-cols-1 gap-2">
        <Paged pages={pages} empty={empty}>
          {(rows) => (
            <ul className="grid grid-cols-1 gap-2">
              {rows.toReversed().map(({ id, body }) => (
                <li key={id} className="card grid gap-1">
                  <FightSummary fight={body} />
                  <FightXp fightId={body.fightId} />
                </li>
              ))}
            </ul>
          )}
        </Paged>
        {open.map(({ id, name, round }) => (
          <div key={id} className="card grid gap-1 border-dashed">
            <p className="wrap-anywhere">
              <b>{name}</b>{' '}
              <Chip tone="red">
                {id === state.now.fightId ? 'Under way' : 'Paused'}
                {round > 0 && ` in round ${round}`}
              </Chip>
            </p>
            <FightXp fightId={id} />
          </div>
        ))}
        {nightOf(state, sessionId)?.endedAt && <Unfought prep={prep} />}
      </div>
    </Part>
  );
}
