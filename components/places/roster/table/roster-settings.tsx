'use client';

import type { ReactElement } from 'react';
import { usePrepActions } from '@/lib/client/prep';
import { counted } from '@/lib/engine/words';
import { TURN_MINUTES } from '@/lib/places/clock';
import { changed } from '@/lib/prep/change';
import { useDesk } from '../../desk';
import { WordsInPlace } from './words-in-place';

function lengthOf(turns: number): string {
  const minutes = turns * TURN_MINUTES;
  return minutes % 60 === 0 ? counted(minutes / 60, 'hour') : counted(minutes, 'minute');
}

export function RosterSettings(): ReactElement {
  const { record } = useDesk().site;
  const { secondRoster, alarmTurns } = record;
  const { edit } = usePrepActions();
  return (
    <dl className="grid grid-cols-[max-content_minmax(0,28rem)] items-baseline gap-x-4 gap-y-2 px-2.5">
      <dt className="label">An alarm lasts</dt>
      <dd>
        <WordsInPlace
          label="how many turns an alarm lasts"
          value={String(alarmTurns)}
          onSave={(text) =>
            edit('setting how long an alarm lasts', [
              changed(record, { alarmTurns: Number(text.replace(/turns?$/i, '')) }),
            ])
          }
        >
          {counted(alarmTurns, 'turn')} <span className="text-soft">({lengthOf(alarmTurns)})</span>
        </WordsInPlace>
      </dd>
      <dt className="label print:hidden">Second roster</dt>
      <dd className="print:hidden">
        <WordsInPlace
          label="the second roster’s name"
          example="Night, or Alerted. Leave it blank for none."
          value={secondRoster}
          onSave={(name) =>
            edit('naming the second roster', [changed(record, { secondRoster: name })])
          }
        >
          {secondRoster || (
            <span className="text-faint">
              None. Name one, such as Night, to give groups other posts.
            </span>
          )}
        </WordsInPlace>
      </dd>
    </dl>
  );
}
