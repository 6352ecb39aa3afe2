'use client';

import { useState, type ReactElement, type ReactNode } from 'react';
import { EditableRow } from '@/components/prep/editing/editable-row';
import type { Closing } from '@/components/prep/editing/in-place-editor';
import { usePrepActions, useRecords } from '@/lib/client/prep';
import type { Thread } from '@/lib/prep/records/thread';
import { DrawerList, FoldedList, lastActions, NothingYet, useTickedBefore } from '../drawer-list';
import { focusDrawer, type DrawerRequest } from '../open-drawer';
import { useProgress } from '../use-story';
import { ThreadEditor } from './thread-editor';
import { ThreadLine } from './thread-line';

function ThreadRow({ thread, request }: { thread: Thread; request: DrawerRequest }): ReactElement {
  const { remove } = usePrepActions();
  const [isNew, setNew] = useState(request.toWrite && request.recordId === thread.id);

  function close(how: Closing): void {
    setNew(false);
    if (how !== 'left') focusDrawer();
  }

  if (isNew) return <ThreadEditor thread={thread} onClose={close} />;
  return (
    <EditableRow
      name={thread.name}
      actions={lastActions(thread.id, () => remove(thread))}
      editor={(control) => <ThreadEditor {...control} thread={thread} />}
    >
      <ThreadLine thread={thread} />
    </EditableRow>
  );
}

export function ThreadList({ request }: { request: DrawerRequest }): ReactNode {
  const threads = useRecords('thread')?.toSorted((a, b) => a.name.localeCompare(b.name));
  // The editor matches a typed name against these.
  const npcs = useRecords('npc');
  const foldedIds = useTickedBefore(useProgress().threadsSettled.map(({ threadId }) => threadId));
  if (!threads || !npcs) return <p className="text-faint py-3">Loading the threads…</p>;
  if (threads.length === 0) {
    return (
      <NothingYet title="No threads yet">
        A thread is a debt, a promise or a quest: “Pay the ferryman by the new moon.” Give it an
        amount, and settling it goes in the ledger.
      </NothingYet>
    );
  }

  const open = threads.filter(({ id }) => !foldedIds.has(id));
  const settled = threads.filter(({ id }) => foldedIds.has(id));
  const list = {
    soughtId: request.recordId,
    children: (thread: Thread): ReactElement => <ThreadRow thread={thread} request={request} />,
  };
  return (
    <>
      {open.length === 0 && <p className="text-soft py-3">Nothing is left hanging.</p>}
      <DrawerList title="Open threads" items={open} {...list} />
      <FoldedList title="Settled" items={settled} {...list} />
    </>
  );
}
