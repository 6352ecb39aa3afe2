'use client';

import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { DiceText } from '@/components/table/rollable';
import { Button, IconButton } from '@/components/ui/button';
import { useRecord } from '@/lib/client/prep';
import { useSend, useTablePart } from '@/lib/client/use-table';
import { describeGroups } from '@/lib/engine/fight/describe-groups';
import type { Wave } from '@/lib/engine/state/fight';
import { restockedGroups } from '@/lib/places/contents';

export function WaveCard({
  wave: { id: waveId, note, round, groups },
}: {
  wave: Wave;
}): ReactElement {
  const send = useSend();
  const when = round === null ? 'when you say' : `in round ${round}`;
  const groupId = groups[0]?.[0]?.member?.groupId;
  const sites = useTablePart(({ table }) => table.state.sites);
  const group =
    useRecord('group', groupId) ?? restockedGroups(sites).find(({ id }) => id === groupId);
  const arrival = [note, when].filter(Boolean).join(', ');
  return (
    <div className="mt-3 flex items-center gap-2 rounded-[10px] border border-dashed py-2.5 pr-2 pl-3.5">
      {group ? (
        <div className="text-soft grow wrap-anywhere">
          <p>
            Wave, hidden: <span className="text-ink">{arrival}</span>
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
