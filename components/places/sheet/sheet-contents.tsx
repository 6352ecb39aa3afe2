'use client';

import { Fragment, type ReactElement } from 'react';
import { PrizeText } from '@/components/ledger/prize-text';
import { costsOf, passiveWords, stepsOf } from '@/components/prep/checks/check-words';
import { RollButton } from '@/components/prep/checks/roll-button';
import { useSessionInView } from '@/components/prep/page/page-context';
import { usePanels } from '@/components/rulesets/use-panels';
import { usePrepView } from '@/lib/client/prep/use-prep-store';
import { hoardsOf, trapsOf } from '@/lib/places/contents';
import { exitWords } from '@/lib/places/key/exit-words';
import { gistOf } from '@/lib/places/key/parts';
import { checkOfTrap } from '@/lib/places/trap-check';
import type { Check } from '@/lib/prep/records/check';
import { namesIn } from '@/lib/prep/session-prep';
import { useDesk } from '../desk';
import { HoardWorth } from '../hoards/hoard-text';
import { SheetLine, SheetList } from './sheet-list';
import type { Sheet } from './sheet-of';

/** Its numbers alone. What it means in the story is in the room's entry. */
function CheckNumbers({ check, sessionId }: { check: Check; sessionId?: string }): ReactElement {
  const { damage, condition } = costsOf(check);
  const harm = [damage, condition.toLowerCase()].filter(Boolean).join(', ');
  return (
    <>
      <b>{check.name}</b>
      {check.passive !== null && ` · passive ${passiveWords(check)}`}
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

export function SheetTraps({ rooms }: Sheet): ReactElement {
  const { site, state } = useDesk();
  const sessionId = useSessionInView()?.id;
  const traps = trapsOf(site, state);
  return (
    <SheetList title="Traps">
      {rooms.flatMap(({ id, key }) =>
        traps
          .filter(({ roomId }) => roomId === id)
          .map((trap) => (
            <SheetLine key={trap.id} keys={[key]}>
              <CheckNumbers check={checkOfTrap(trap)} sessionId={sessionId} />
              {state.trapsSpent.includes(trap.id) ? ' · spent' : trap.resets && ' · resets'}
            </SheetLine>
          )),
      )}
    </SheetList>
  );
}

/** Every hoard and reward, and the words of any room whose treasure is not one. */
export function SheetTreasure({ rooms, rewards }: Sheet): ReactElement {
  const { site, state } = useDesk();
  const hoards = hoardsOf(site, state);
  const nameOf = namesIn(usePrepView((view) => view.records));
  const described = rooms
    .filter(({ key }) => !rewards.some(({ keys }) => keys.includes(key)))
    .map((room) => ({ room, words: gistOf(room, nameOf).treasure }))
    .filter(({ words }) => words);
  return (
    <SheetList title="Treasure">
      {rooms.flatMap(({ id, key }) =>
        hoards
          .filter(({ roomId }) => roomId === id)
          .map((hoard) => (
            <SheetLine key={hoard.id} keys={[key]}>
              {hoard.name} <HoardWorth hoard={hoard} />
              {state.hoardsTaken.includes(hoard.id) && ' · taken'}
            </SheetLine>
          )),
      )}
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
