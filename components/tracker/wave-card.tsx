'use client';

import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button, IconButton } from '@/components/ui/button';
import { useSend } from '@/lib/client/use-table';
import { describeGroups } from '@/lib/engine/fight/arrivals';
import type { Wave } from '@/lib/engine/state/fight';

export function WaveCard({
  wave: { id: waveId, note, round, groups },
}: {
  wave: Wave;
}): ReactElement {
  const send = useSend();
  const when = round === null ? 'when you say' : `in round ${round}`;
  return (
    <div className="mt-3 flex items-center gap-2 rounded-[10px] border border-dashed py-2.5 pr-2 pl-3.5">
      <p className="text-soft grow wrap-anywhere">
        Wave, hidden: <span className="text-ink">{describeGroups(groups)}</span>,{' '}
        {[note, when].filter(Boolean).join(', ')}
      </p>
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
