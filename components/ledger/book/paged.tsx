'use client';

import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Problem } from '@/components/ui/field';
import { useRecords } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import type { PagedRows } from '@/lib/client/use-ledger';
import type { FightRecord, HistoryRow, Receipt } from '@/lib/engine/history';
import { dateOf } from '../when';
import { useSessionNames } from './use-session-names';

/** Stands in for an answer that has not come. */
export function Pending({ error, retry }: { error: Error | null; retry(): void }): ReactElement {
  if (!error) {
    return (
      <p role="status" className="text-faint py-3">
        Reading the ledger…
      </p>
    );
  }
  return (
    <div className="flex flex-wrap items-center gap-3 py-3">
      <Problem>{error.message}</Problem>
      <Button onClick={() => retry()}>Try again</Button>
    </div>
  );
}

interface PagedProps<Row> {
  pages: PagedRows<Row>;
  empty: ReactNode;
  children(rows: Row[]): ReactNode;
}

export function Paged<Row>({ pages, empty, children }: PagedProps<Row>): ReactNode {
  const { rows, error, loadOlder } = pages;
  if (!rows) return <Pending {...pages} />;
  if (rows.length === 0) return empty;
  return (
    <div>
      {children(rows)}
      {error && <Pending {...pages} />}
      {loadOlder && (
        <Button onClick={loadOlder} className="mt-3">
          Show older
        </Button>
      )}
    </div>
  );
}

type Dated = HistoryRow<Receipt | FightRecord>;

function runsOf<Row extends Dated>(rows: Row[]): { first: Row; run: Row[] }[] {
  const runs: { first: Row; run: Row[] }[] = [];
  for (const row of rows) {
    const last = runs.at(-1);
    const isSameDay = last && dateOf(last.first.body.at) === dateOf(row.body.at);
    if (isSameDay && last.first.sessionId === row.sessionId) last.run.push(row);
    else runs.push({ first: row, run: [row] });
  }
  return runs;
}

interface BySessionProps<Row> {
  rows: Row[];
  children(row: Row): ReactElement;
}

/** Rows under the night that each was filed under, and the day on which it was written. */
export function BySession<Row extends Dated>(props: BySessionProps<Row>): ReactElement {
  const { home } = useCampaign();
  const sessions = useRecords('session');
  const nameOf = useSessionNames();
  return (
    <div className="grid grid-cols-1 gap-5">
      {runsOf(props.rows).map(({ first: { sessionId, body }, run }) => (
        <section key={run.at(-1)?.id}>
          <div className="label flex justify-between gap-4 border-b pb-1.5">
            <h2 className="min-w-0 wrap-anywhere">
              {sessions?.some(({ id }) => id === sessionId) ? (
                <Link href={`${home}/sessions/${sessionId}/wrap-up`} className="hover:text-ink">
                  {nameOf(sessionId)}
                </Link>
              ) : (
                nameOf(sessionId)
              )}
            </h2>
            <span className="shrink-0">{dateOf(body.at)}</span>
          </div>
          <ul>{run.map(props.children)}</ul>
        </section>
      ))}
    </div>
  );
}
