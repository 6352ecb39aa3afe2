'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useDisputes, useRecord, type Dispute } from '@/lib/client/prep';
import { capitalised } from '@/lib/engine/words';
import { fieldOf } from '@/lib/prep/merge-change';

function isWorthShowing([key, value]: [string, unknown]): boolean {
  return !/^id$|Id$/.test(key) && Boolean(value);
}

function inWords(value: unknown): string {
  if (value === null || value === undefined || value === '') return 'nothing';
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  if (Array.isArray(value)) return value.map(inWords).join('; ') || 'nothing';
  if (typeof value !== 'object') return String(value);
  return Object.entries(value)
    .filter(isWorthShowing)
    .map(([, part]) => inWords(part))
    .join(' ');
}

function DisputeCard({ dispute }: { dispute: Dispute }): ReactElement {
  const { mine, fields } = dispute;
  const { settle } = useDisputes();
  const theirs = useRecord(mine.kind, mine.id) ?? null;
  const sides = [
    { winner: 'mine', record: mine, action: 'Keep mine' },
    { winner: 'theirs', record: theirs, action: 'Keep the other' },
  ] as const;
  return (
    <div
      role="alert"
      className="card border-amber @container mx-7 mt-4 grid gap-2 wrap-anywhere print:hidden"
    >
      <p>
        <b>{inWords(fieldOf(mine, 'name'))}</b> was changed in another tab as well. Which version
        stands?
      </p>
      <div className="grid gap-3 @xl:grid-cols-2">
        {sides.map(({ winner, record, action }) => (
          <div key={winner} className="bg-raised/50 flex items-center gap-3 rounded-lg px-3 py-2">
            <div className="grow">
              {fields.map((field) => (
                <p key={field}>
                  <span className="text-soft">
                    {capitalised(field.replace(/Id$/, '').replace(/[A-Z]/g, ' $&').toLowerCase())}:
                  </span>{' '}
                  {field.endsWith('Id')
                    ? winner === 'mine'
                      ? 'as chosen here'
                      : 'as chosen there'
                    : inWords(fieldOf(record, field))}
                </p>
              ))}
            </div>
            <Button onClick={() => settle(dispute, winner)}>{action}</Button>
          </div>
        ))}
      </div>
    </div>
  );
}

/** Offers the choice wherever two tabs changed the same field of a record. */
export function Disputes(): ReactElement[] {
  return useDisputes().disputes.map((dispute, index) => (
    <DisputeCard key={index} dispute={dispute} />
  ));
}
