'use client';

import { MonitorUp, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { GrantedChip } from '@/components/ledger/granted-chip';
import { Row } from '@/components/prep/editing/row';
import { useSessionInView } from '@/components/prep/page/page-context';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { useHistory } from '@/lib/client/use-history';
import { hoardTopic, standingTakings } from '@/lib/engine/places/hoard-payments';
import { liveTrapsIn } from '@/lib/places/contents';
import { linesOf } from '@/lib/places/hoard-parts';
import type { Hoard } from '@/lib/prep/records/hoard';
import { useDesk } from '../desk';
import { useSendSaved } from '../entry/use-send-saved';
import { ContentIcon } from '../map/content-marks';
import { HoardDialog } from './hoard-dialog';
import { HoardWorth } from './hoard-text';
import { LinesToTake } from './lines-to-take';
import { useUpkeep } from './use-upkeep';

/** A hoard in the open room. Once it is taken and the party has moved on, it shrinks to a line. */
export function HoardCard({ hoard }: { hoard: Hoard }): ReactElement {
  const { site, state } = useDesk();
  const send = useSendSaved();
  const sessionId = useSessionInView()?.id;
  const [wasPressed, setPressed] = useState(false);
  const [leaving, setLeaving] = useState<string[]>([]);
  const { actions, dialog } = useUpkeep(hoard, ({ thing, ...rest }) => (
    <HoardDialog hoard={thing} {...rest} />
  ));
  const topic = hoardTopic(hoard);
  const receipt = standingTakings(useHistory([topic]) ?? []).at(-1);
  const { id: hoardId, siteId, name } = hoard;
  const isTaken = state.hoardsTaken.includes(hoardId);
  const lines = linesOf(hoard, state);
  const left = lines.filter((each) => !each.isTaken);
  const chosen = left.filter(({ key }) => !leaving.includes(key));
  // The GM reads it out as it is taken.
  const isOpen = !isTaken || wasPressed || state.partyRoomId === hoard.roomId;
  const isArmed = hoard.keeping === 'trapped' && liveTrapsIn(site, state, hoard.roomId).length > 0;

  function take(show: boolean): void {
    setPressed(true);
    send({ type: 'hoard.take', siteId, hoardId, leaving, sessionId, show }, () => setLeaving([]));
  }

  const putBack = receipt && (() => send({ type: 'ledger.reverse', receiptId: receipt.id, topic }));
  const inPlay = [
    ...(isTaken
      ? []
      : [{ label: 'Take, and show players', icon: MonitorUp, run: () => take(true) }]),
    ...(isTaken || receipt ? [{ label: 'Put it back', icon: Undo2, run: putBack }] : []),
  ];

  return (
    <Row name={name} actions={[...inPlay, ...actions]}>
      <div
        role="group"
        aria-label={name}
        data-placed={hoardId}
        className="card scroll-my-20 px-2.5! py-1.5! wrap-anywhere"
      >
        <div className="flex items-center gap-1.5">
          <ContentIcon kind="hoard" />
          <p className="min-w-0 grow">
            <b className={isTaken ? 'text-soft' : undefined}>{name}</b>{' '}
            <HoardWorth
              hoard={isTaken ? hoard : { ...hoard, lines: left.map(({ line }) => line) }}
            />{' '}
            {isArmed && !isTaken && <Chip tone="red">Trap is set</Chip>}
          </p>
          {receipt && (
            <GrantedChip
              verb={isTaken ? 'Taken' : 'Part taken'}
              hidesTime
              row={receipt}
              isReversed={false}
              inheritsFocus={wasPressed}
            />
          )}
          {left.length > 0 && (
            <Button
              aria-label={`Take ${name}`}
              title="Into the ledger. Whatever is unticked stays here."
              disabled={chosen.length === 0}
              onClick={({ detail }) => detail > 1 || take(false)}
            >
              Take{chosen.length < left.length && ` ${chosen.length} of ${left.length}`}
            </Button>
          )}
        </div>
        {isOpen && hoard.note && <p className="text-soft">{hoard.note}</p>}
        {isOpen && lines.length > 0 && (
          <LinesToTake lines={lines} leaving={leaving} onChange={setLeaving} />
        )}
      </div>
      {dialog}
    </Row>
  );
}
