'use client';

import clsx from 'clsx';
import { MonitorCheck } from 'lucide-react';
import type { ReactElement } from 'react';
import { useScreenControls } from '@/components/share/use-screen-controls';
import { Button } from '@/components/ui/button';
import { usePrepActions } from '@/lib/client/prep';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useScreen } from '@/lib/client/use-screen';
import { useTablePart } from '@/lib/client/use-table';
import { fallbackMap } from '@/lib/screen/map/fallback-map';
import { mappedRooms, shownLevel } from '@/lib/screen/map/shown-level';
import { useDesk } from '../desk';

function useIsOnScreen(): boolean {
  const { site, level } = useDesk();
  const { view, showing } = useScreen();
  const table = useTablePart(({ table }) => table.state);
  const subject =
    showing.subject.kind === 'map' ? showing.subject : fallbackMap(table, showing.subject);
  if (view.scene.kind !== 'map' || subject?.siteId !== site.record.id) return false;
  return shownLevel(site, table, subject)?.level.id === level.id;
}

/** Puts the open level on the players' screen. In a fight, a second press brings the fight back. */
export function ShowMap(): ReactElement {
  const { site, state, level } = useDesk();
  const { act } = useScreen();
  const { whenSaved } = usePrepActions();
  const { hasFight, show } = useScreenControls();
  const isOnScreen = useIsOnScreen();
  const rooms = mappedRooms(site, state).filter((room) => site.levelOf(room).id === level.id);
  const isDark = rooms.length === 0;

  async function press(): Promise<void> {
    if (isOnScreen && hasFight) return show('fight');
    const withParty = rooms.some(({ id }) => id === state.partyRoomId);
    // The screen reads the saved site, which may lack an alias that has only just been typed.
    await whenSaved();
    const subject = { kind: 'map', siteId: site.record.id, levelId: level.id, withParty } as const;
    await act({ type: 'show', subject });
  }
  useHotkeys({ M: isDark ? undefined : press });

  function hint(): string {
    if (isDark) return 'Nothing on this level is revealed yet. Enter a room, or reveal one.';
    if (isOnScreen && hasFight) return 'Press again to give the fight the whole screen';
    return 'Players get the revealed rooms of this level, with no keys, secret doors or groups';
  }

  return (
    <Button
      tone="show"
      icon={isOnScreen ? MonitorCheck : undefined}
      hotkey="M"
      title={hint()}
      disabled={isDark}
      // If it took the focus, the Enter that moves the party would press it again.
      onMouseDown={(event) => event.preventDefault()}
      onClick={press}
      className={clsx(isOnScreen && 'bg-teal/12 border-teal!')}
    >
      {isOnScreen ? 'Players see the map' : 'Show the map'}
    </Button>
  );
}
