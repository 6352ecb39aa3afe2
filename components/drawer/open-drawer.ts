import { Store } from '@/lib/client/store';

export type DrawerTab = 'Facts' | 'Threads' | 'Notes';

/** Null while it is shut. `recordId` is the one to bring into view. */
export const drawerShown = new Store<{ tab: DrawerTab; recordId?: string } | null>(null);

export function openDrawer(tab: DrawerTab, recordId?: string): void {
  drawerShown.set({ tab, recordId });
}
