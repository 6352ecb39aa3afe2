'use client';

import { BellRing } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { stateOfSite } from '@/lib/engine/state/table-state';
import type { Room } from '@/lib/prep/records/room';
import { useDesk } from '../desk';
import { useSiteSend } from './use-site-send';

interface RaiseAlarmButtonProps {
  room: Room;
  hasKey: boolean;
}

/** Once an alarm is up its key spreads it, and this moves it to another room. */
export function RaiseAlarmButton({ room, hasKey }: RaiseAlarmButtonProps): ReactElement | null {
  const { site, state, isDrawing } = useDesk();
  const send = useSiteSend();
  const isUp = site.room(state.alarm?.roomId) !== undefined;
  const isKeyed = hasKey && !isUp && !isDrawing;
  const siteId = site.record.id;

  function raise(): void {
    // A second press may be made before the first is answered, and it means "spread".
    void send((table) =>
      stateOfSite(table.state, siteId).alarm?.roomId === room.id
        ? { type: 'alarm.spread', siteId }
        : { type: 'alarm.raise', roomId: room.id },
    );
  }

  useHotkeys({ a: isKeyed ? ({ repeat }) => repeat || raise() : undefined });
  if (state.alarm?.roomId === room.id) return null;
  return (
    <Button icon={BellRing} hotkey={isKeyed ? 'a' : undefined} onClick={raise}>
      {isUp ? 'Raise the alarm here' : 'Raise the alarm'}
    </Button>
  );
}
