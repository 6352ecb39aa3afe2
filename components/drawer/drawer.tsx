'use client';

import { useEffect, type ReactElement } from 'react';
import { onDemand } from '@/components/ui/on-demand';
import { useStore } from '@/lib/client/store';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { DrawerPanel } from './drawer-panel';
import { NewNote } from './notes/new-note';
import { drawerShown, jotNote, jotting, settling, toggleDrawer } from './open-drawer';

const SettleDialog = onDemand(async () => (await import('./threads/settle-dialog')).SettleDialog);

/** What was open in one campaign must not be found open in the next. */
function putAway(): void {
  drawerShown.set(null);
  jotting.set(null);
  settling.set(null);
}

/** Facts, threads and notes, beside any page. */
export function Drawer(): ReactElement {
  const request = useStore(drawerShown);
  const note = useStore(jotting);
  const threadId = useStore(settling);
  // Whoever opens it by key may type straight on, and their letters must not be taken as hotkeys.
  useHotkeys({ f: () => toggleDrawer(true), m: ({ target }) => jotNote(target) });
  useEffect(() => putAway, []);
  return (
    <>
      {request && <DrawerPanel request={request} />}
      {note && <NewNote cameFrom={note.cameFrom} />}
      {threadId && <SettleDialog key={threadId} threadId={threadId} />}
    </>
  );
}
