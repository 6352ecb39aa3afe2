'use client';

import clsx from 'clsx';
import { Minus, Plus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { IconButton } from '@/components/ui/button';
import { Checkbox } from '@/components/ui/field';
import { useSend, useTablePart } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import type { TableState } from '@/lib/engine/state/table-state';
import {
  favourOf,
  favourWord,
  MOST_FAVOUR,
  shiftThatFits,
  signedFavour,
} from '@/lib/engine/story/favour';
import { isSame } from '@/lib/prep/change';
import { FavourProposals } from '../favour-proposals';
import { useMeeting } from '../met-chip';
import { Part } from './part';

type Favour = TableState['progress']['favour'];

const SCALE = Array.from({ length: 2 * MOST_FAVOUR + 1 }, (_, place) => place - MOST_FAVOUR);

function Scale({ amount }: { amount: number }): ReactElement {
  const isLit = (step: number): boolean => step * amount > 0 && Math.abs(step) <= Math.abs(amount);
  const litLook = amount > 0 ? 'bg-green' : 'bg-red';
  return (
    <div aria-hidden className="flex items-center gap-1">
      {SCALE.map((step) => (
        <span
          key={step}
          className={clsx(
            'rounded-full',
            step === 0 ? 'bg-faint h-3 w-0.5' : ['h-1.5 flex-1', isLit(step) ? litLook : 'bg-line'],
          )}
        />
      ))}
    </div>
  );
}

export function WithTheParty({ npcId }: { npcId: string }): ReactElement {
  const send = useSend();
  const sessionId = useTonight()?.id;
  const meeting = useMeeting(npcId);
  const favour = useTablePart(({ table }) => table.state.progress.favour);
  const amount = favourOf(favour, npcId);
  // Presses add up to one shift, until somebody else's favour moves in answer to it.
  const [shift, setShift] = useState<{ number: number; from: Favour }>();

  function press(by: number): void {
    const others = (all: Favour): Favour => all.filter((entry) => entry.npcId !== npcId);
    if (!shift || !isSame(others(shift.from), others(favour))) {
      setShift({ number: (shift?.number ?? 0) + 1, from: favour });
    }
    void send({ type: 'npc.favour', shifts: [{ npcId, by }] });
  }

  const button = (by: number): ReactElement => (
    <IconButton
      icon={by > 0 ? Plus : Minus}
      label={by > 0 ? 'Gain favour' : 'Lose favour'}
      disabled={shiftThatFits(amount, by) === 0}
      onClick={() => press(by)}
      className="bg-raised border"
    />
  );

  return (
    <Part title="With the party">
      <div className="flex items-center gap-3">
        {button(-1)}
        <div className="grid grow gap-1">
          <p role="status" className="text-center">
            <span className="text-soft">Favour</span>{' '}
            <b className="tabular-nums">{signedFavour(amount)}</b> {favourWord(amount)}
          </p>
          <Scale amount={amount} />
        </div>
        {button(1)}
      </div>
      {shift && (
        <FavourProposals
          key={shift.number}
          npcId={npcId}
          by={amount - favourOf(shift.from, npcId)}
        />
      )}
      <Checkbox
        checked={meeting !== null}
        onChange={() => void send({ type: 'npc.meet', npcId, met: !meeting, sessionId })}
        className="text-soft justify-self-start text-[13px]"
      >
        {meeting ?? 'The party has met them'}
      </Checkbox>
    </Part>
  );
}
