'use client';

import type { ReactElement } from 'react';
import { FactList } from './facts/fact-list';
import { NoteList } from './notes/note-list';
import type { DrawerRequest } from './open-drawer';
import { ThreadList } from './threads/thread-list';

const LISTS = { Facts: FactList, Threads: ThreadList, Notes: NoteList };

export function DrawerBody({ request }: { request: DrawerRequest }): ReactElement {
  const List = LISTS[request.tab];
  return <List request={request} />;
}
