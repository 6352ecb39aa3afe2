'use client';

import { Fragment, type ReactElement } from 'react';
import { PrizeText } from '@/components/ledger/prize-text';
import { costsOf, stepsOf } from '@/components/prep/checks/check-words';
import { RollButton } from '@/components/prep/checks/roll-button';
import { useSessionInView } from '@/components/prep/page/page-context';
import { usePanels } from '@/components/rulesets/use-panels';
import { usePrepView } from '@/lib/client/prep/use-prep-store';
import { exitWords } from '@/lib/places/key/exit-words';
import { gistOf } from '@/lib/places/key/parts';
import type { Check } from '@/lib/prep/records/check';
import { namesIn } from '@/lib/prep/session-prep';
import { useDesk } from '../desk';
import { SheetLine, SheetList } from './sheet-list';
import type { Sheet } from './sheet-of';

/** Its numbers alone. What it means in the story is in the room's entry. */
function CheckNumbers({ check, sessionId }: { check: Check; sessionId?: string }): ReactElement {
  const { damage, condition } = costsOf(check);
  const harm = [damage, condition.toLowerCase()].filter(Boolean).join(', ');
  return (
    <>
      <b>{check.name}</b>
      {check.passive !== null && ` · passive ${check.passive}`}
      {stepsOf(check).map((step) => (
        <Fragment key={step}>
          {' · '}
          <RollButton check={check} step={step} sessionId={sessionId} />
        </Fragment>
      ))}
      {harm && ` · ${harm}`}
    </>
  );
}

export function SheetChecks({ checks }: Sheet): ReactElement {
  const own = usePanels().checks;
  const sessionId = useSessionInView()?.id;
  return (
    <SheetList title="Checks">
      {checks.map(({ record, keys }) => (
        <SheetLine key={record.id} keys={keys}>
          {record.kind === 'check' ? (
            <CheckNumbers check={record} sessionId={sessionId} />
          ) : (
            own && <own.Cue record={record} sessionId={sessionId} isNamed />
          )}
        </SheetLine>
      ))}
    </SheetList>
  );
}

/** Every reward, and the words of any room whose treasure is not one. */
export function SheetTreasure({ rooms, rewards }: Sheet): ReactElement {
  const nameOf = namesIn(usePrepView((view) => view.records));
  const described = rooms
    .filter(({ key }) => !rewards.some(({ keys }) => keys.includes(key)))
    .map((room) => ({ room, words: gistOf(room, nameOf).treasure }))
    .filter(({ words }) => words);
  return (
    <SheetList title="Treasure">
      {rewards.map(({ record, keys }) => (
        <SheetLine key={record.id} keys={keys}>
          {record.name} <PrizeText prize={record} />
        </SheetLine>
      ))}
      {described.map(({ room, words }) => (
        <SheetLine key={room.id} keys={[room.key]}>
          {words}
        </SheetLine>
      ))}
    </SheetList>
  );
}

export function SheetWays({ ways }: Sheet): ReactElement {
  const { site } = useDesk();
  return (
    <SheetList title="Ways in and out">
      {ways.map(({ way, room }) => (
        <SheetLine key={way.id} keys={[room.key]}>
          <span className="text-ink">{exitWords(site, way, room)}</span>
          {way.exit.note && ` · ${way.exit.note}`}
        </SheetLine>
      ))}
    </SheetList>
  );
}
