'use client';

import { usePathname } from 'next/navigation';
import { useEffect, useEffectEvent } from 'react';
import { useScreenControls } from '@/components/share/use-screen-controls';
import { letGo } from '@/components/table/focus';
import { notify } from '@/lib/client/notices';
import { useCampaign } from '@/lib/client/use-campaign';
import { isTypingIn } from '@/lib/client/use-hotkeys';
import { useTablePart } from '@/lib/client/use-table';
import { NEXT_TURN } from '@/lib/engine/fight/step-names';
import { jobOf, type Buttons, type Press } from './buttons';
import { useGamepad } from './use-gamepad';

/** Neither types anything, so they work even if the GM walked off with a field in focus. */
const PAGE_KEYS = ['PageDown', 'PageUp'];

/** What undo calls a turn of ten minutes. */
const DELVE_TURN = 'passing a turn';

export function RemoteListener({ buttons }: { buttons: Buttons }): null {
  const { queue } = useCampaign();
  const { hasFight, toggleCurtain } = useScreenControls();
  const path = usePathname();
  const isDelving = useTablePart(({ table }) =>
    table.state.sites.some(({ id, partyRoomId }) => partyRoomId && path.endsWith(`/places/${id}`)),
  );

  const jobs = {
    next(): void {
      if (!hasFight) return void queue.send({ type: 'clock.pass', span: 'turn' });
      void queue.inTurn(letGo);
      void queue.send({ type: 'fight.next' });
    },
    // From across the room the GM cannot see what else an undo would take.
    back(): void {
      void queue.send(() => {
        const turn = hasFight ? NEXT_TURN : DELVE_TURN;
        if (queue.copy.get()?.undo?.label === turn) return { type: 'undo' };
        notify('The remote takes back a turn only until something happens in it.');
        return null;
      });
    },
    curtain: toggleCurtain,
  };

  /** With no fight running and the party's site not open, the turn's keys go back to scrolling. */
  function workFor(press: Press): (() => void) | undefined {
    const job = jobOf(buttons, press);
    if (!job || document.querySelector('[data-holds-remote]')) return undefined;
    // A dialog may be about whoever is up, and must not turn to someone else half way.
    const canPassTurns = (hasFight || isDelving) && !document.querySelector('[role=dialog]');
    return canPassTurns || job === 'curtain' ? jobs[job] : undefined;
  }

  useGamepad((pad) => workFor({ pad })?.());

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const { key, target, ctrlKey, metaKey, altKey } = event;
    if (ctrlKey || metaKey || altKey || (isTypingIn(target) && !PAGE_KEYS.includes(key))) return;
    const work = workFor({ key });
    if (!work) return;
    event.preventDefault();
    if (!event.repeat) work();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent): void => onKey(event);
    window.addEventListener('keydown', listener, true);
    return () => window.removeEventListener('keydown', listener, true);
  }, []);
  return null;
}
