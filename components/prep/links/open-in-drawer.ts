import { openDrawer, type DrawerTab } from '@/components/drawer/open-drawer';
import type { RecordKind } from '@/lib/prep/records';

const TABS: Partial<Record<RecordKind, DrawerTab>> = {
  fact: 'Facts',
  thread: 'Threads',
  note: 'Notes',
};

/** Facts, threads and notes open beside the page. False for any other record. */
export function openInDrawer({ kind, id }: { kind: RecordKind; id: string }): boolean {
  const tab = TABS[kind];
  if (tab) openDrawer(tab, id);
  return tab !== undefined;
}
