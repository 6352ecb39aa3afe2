'use client';

import { NotebookPen, X } from 'lucide-react';
import { Tabs } from 'radix-ui';
import { useLayoutEffect, type ReactElement } from 'react';
import { useSpareEscape } from '@/components/table/use-spare-escape';
import { Button, IconButton } from '@/components/ui/button';
import { onDemand } from '@/components/ui/on-demand';
import { TabList } from '@/components/ui/tab-list';
import { NewLine } from './new-line';
import {
  DRAWER_ID,
  DRAWER_TABS,
  focusDrawer,
  jotNote,
  openDrawer,
  shutDrawer,
  type DrawerRequest,
  type DrawerTab,
} from './open-drawer';

const DrawerBody = onDemand(
  async () => (await import('./drawer-body')).DrawerBody,
  <p className="text-faint py-3">Loading…</p>,
);

/** The line for a new record is here, and not in the body, so that no key typed at it is lost. */
export function DrawerPanel({ request }: { request: DrawerRequest }): ReactElement {
  const { tab, recordId, toWrite = false, number } = request;
  const startsInLine = toWrite && recordId === undefined;

  useSpareEscape(shutDrawer);

  useLayoutEffect(() => {
    if (!document.activeElement?.closest(`#${DRAWER_ID}`)) focusDrawer();
  }, [number]);

  // Beside the page it is as wide as it can be while the tracker keeps its two columns.
  return (
    <aside
      id={DRAWER_ID}
      aria-label="Facts, threads and notes"
      tabIndex={-1}
      className="bg-rail z-20 w-[360px] max-w-full shrink-0 border-l outline-none! max-xl:absolute max-xl:inset-y-0 max-xl:right-0 max-xl:shadow-xl max-xl:shadow-black/40 xl:w-[clamp(290px,100vw-1010px,420px)] print:hidden"
    >
      <Tabs.Root
        value={tab}
        onValueChange={(chosen) => openDrawer(chosen as DrawerTab)}
        className="flex h-full flex-col"
      >
        <div className="flex items-center justify-between pt-4 pr-2 pl-7">
          <TabList label="The drawer" names={[...DRAWER_TABS]} />
          <IconButton icon={X} label="Shut the drawer" onClick={shutDrawer} />
        </div>
        <Tabs.Content
          key={number}
          value={tab}
          tabIndex={-1}
          className="flex min-h-0 flex-1 flex-col outline-none!"
        >
          <div className="pt-3 pr-3 pb-1 pl-7">
            {tab === 'Notes' ? (
              <Button
                icon={NotebookPen}
                hotkey="m"
                onClick={() => jotNote()}
                className="min-h-8 w-full"
              >
                Jot a note
              </Button>
            ) : (
              <NewLine kind={tab === 'Facts' ? 'fact' : 'thread'} autoFocus={startsInLine} />
            )}
          </div>
          <div className="min-h-0 flex-1 overflow-y-auto pr-3 pb-10 pl-7">
            <DrawerBody request={request} />
          </div>
        </Tabs.Content>
      </Tabs.Root>
    </aside>
  );
}
