'use client';

import type { ReactElement } from 'react';
import { EventText } from '@/components/table/event-text';
import { useNightLog } from '@/lib/client/use-ledger-log';
import { Pending } from '../book/paged';
import { timeOf } from '../when';

export function NightLog({ sessionId }: { sessionId: string }): ReactElement {
  const { data, error, refetch } = useNightLog(sessionId);
  if (!data) return <Pending error={error} retry={refetch} />;
  const told = data
    .map((entry) => ({ ...entry, events: entry.events.filter(({ quiet }) => !quiet) }))
    .filter(({ events }) => events.length > 0);
  if (told.length === 0) {
    return <p className="text-faint">The log runs from Start session to End session.</p>;
  }
  return (
    <ol aria-label="The log" className="text-[13px]">
      {told.map(({ revision, at, events }) => (
        <li key={revision} className="flex gap-3 border-t py-1.5">
          <span className="text-faint tabular-nums">{timeOf(at)}</span>
          <div className="min-w-0 wrap-anywhere">
            {events.map((event, index) => (
              <div key={index}>
                <EventText event={event} />
              </div>
            ))}
          </div>
        </li>
      ))}
    </ol>
  );
}
