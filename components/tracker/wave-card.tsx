'use client';

import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { DiceText } from '@/components/table/rollable';
import { Button, IconButton } from '@/components/ui/button';
import { Menu, MenuItem } from '@/components/ui/menu';
import { useRecord } from '@/lib/client/prep';
import { useSend, useTablePart } from '@/lib/client/use-table';
import { describeGroups } from '@/lib/engine/fight/describe-groups';
import type { Fight, Wave } from '@/lib/engine/state/fight';
import { restockedGroups } from '@/lib/places/contents';

const ROUNDS_ON_OFFER = 8;

interface WaveProps {
  wave: Wave;
  roundNow: number;
}

function When({ wave: { id: waveId, round }, roundNow }: WaveProps): ReactElement {
  const send = useSend();
  const rounds = Array.from({ length: ROUNDS_ON_OFFER }, (_, ahead) => roundNow + ahead + 1);
  return (
    <Menu
      trigger={
        <button type="button" title="Change when it comes" className="named text-ink">
          {round === null ? 'when you say' : `in round ${round}`}
        </button>
      }
    >
      {[...rounds, null].map((each) => (
        <MenuItem
          key={String(each)}
          onSelect={() => void send({ type: 'fight.timeWave', waveId, round: each })}
        >
          {each === null ? 'When I say' : `In round ${each}`}
        </MenuItem>
      ))}
    </Menu>
  );
}

/** A wave's card goes as it arrives, which is just when its note is wanted. */
export function WaveNews({ fight: { arrived, round } }: { fight: Fight }): ReactElement | null {
  if (arrived?.round !== round) return null;
  return (
    <p className="bg-amber/10 rounded-lg px-3 py-1.5 wrap-anywhere">
      <b className="text-amber">Arrived this round:</b> {arrived.waves.join('; ')}
    </p>
  );
}

export function WaveCard({ wave, roundNow }: WaveProps): ReactElement {
  const { id: waveId, note, groups } = wave;
  const send = useSend();
  const groupId = groups[0]?.[0]?.member?.groupId;
  const sites = useTablePart(({ table }) => table.state.sites);
  const group =
    useRecord('group', groupId) ?? restockedGroups(sites).find(({ id }) => id === groupId);
  const arrival = (
    <>
      {note && `${note}, `}
      <When wave={wave} roundNow={roundNow} />
    </>
  );
  return (
    <div className="mt-3 flex items-center gap-2 rounded-[10px] border border-dashed py-2.5 pr-2 pl-3.5">
      {group ? (
        <div className="text-soft grow wrap-anywhere">
          <p>
            Nearby, and yet to come: <span className="text-ink">{arrival}</span>
          </p>
          <p className="text-[13px]">
            {describeGroups(groups)}
            {group.note && '. '}
            <DiceText text={group.note} label={group.name} />
          </p>
        </div>
      ) : (
        <p className="text-soft grow wrap-anywhere">
          Wave, hidden: <span className="text-ink">{describeGroups(groups)}</span>, {arrival}
        </p>
      )}
      <Button onClick={() => void send({ type: 'fight.wave', waveId, action: 'bringIn' })}>
        Bring in now
      </Button>
      <IconButton
        icon={X}
        label="Call off the wave"
        onClick={() => void send({ type: 'fight.wave', waveId, action: 'callOff' })}
      />
    </div>
  );
}
