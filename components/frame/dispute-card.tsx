'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useDisputes, useRecord, useRecordsWith, type Dispute } from '@/lib/client/prep';
import type { NameOf } from '@/lib/prep/markdown';
import { fieldOf } from '@/lib/prep/merging/merge-change';
import { fieldTexts, labelOf, valueText } from '@/lib/prep/record-text';
import { titleOf } from '@/lib/prep/record-words';
import type { PrepRecord } from '@/lib/prep/records';
import { referencesOf } from '@/lib/prep/references';
import { namesIn } from '@/lib/prep/session-prep';

type Side = PrepRecord | null;

/** A book is far too long to show, so it is told by what the other side lacks. */
function wordsOf(field: string, side: Side, other: Side, nameOf: NameOf): string {
  if (side?.kind !== 'book' || !other) return valueText(field, fieldOf(side, field), nameOf);
  const linesOf = (record: PrepRecord): string[] =>
    fieldTexts(record, nameOf).flatMap((each) =>
      each.field === field ? each.text.split('\n\n') : [],
    );
  const shared = new Set(linesOf(other));
  return linesOf(side)
    .filter((line) => !shared.has(line))
    .join('; ');
}

export function DisputeCard({ dispute }: { dispute: Dispute }): ReactElement {
  const { mine, fields } = dispute;
  const { settle } = useDisputes();
  const current = useRecord(mine.kind, mine.id) ?? null;
  // What has changed in a book since the two clashed is kept either way, so it is no part of the choice.
  const theirs = dispute.against ?? current;
  const records = useRecordsWith([mine, theirs ?? mine].flatMap(referencesOf));
  const nameOf = namesIn(records, '');
  const sides = [
    { winner: 'mine', record: mine, other: theirs, action: 'Keep mine' },
    { winner: 'theirs', record: theirs, other: mine, action: 'Keep the other' },
  ] as const;
  return (
    <div
      role="alert"
      className="card border-amber @container mx-7 mt-4 grid gap-2 wrap-anywhere print:hidden"
    >
      <p>
        <b>{titleOf(mine, records)}</b> was changed in another tab as well. Which version stands?
      </p>
      <div className="grid gap-3 @xl:grid-cols-2">
        {sides.map(({ winner, record, other, action }) => (
          <div key={winner} className="bg-raised/50 flex items-center gap-3 rounded-lg px-3 py-2">
            <div className="grow">
              {fields.map((field) => (
                <p key={field} className="line-clamp-4">
                  <span className="text-soft">{labelOf(field)}:</span>{' '}
                  {wordsOf(field, record, other, nameOf) || 'nothing'}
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
