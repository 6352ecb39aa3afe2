import { Store } from '@/lib/client/store';

export const DRAWER_TABS = ['Facts', 'Threads', 'Notes'] as const;

export type DrawerTab = (typeof DRAWER_TABS)[number];

export interface DrawerRequest {
  tab: DrawerTab;
  /** The record to bring into view. */
  recordId?: string;
  /** Starts in a field: for a new record, or for a fact's new route or a thread's details. */
  toWrite?: boolean;
  /** Tells one request from the next, so that asking again for a record finds it again. */
  number: number;
}

/** Null while it is shut. */
export const drawerShown = new Store<DrawerRequest | null>(null);

/** Set while the field for a new note is open. */
export const jotting = new Store<{ cameFrom: EventTarget | null } | null>(null);

/** The thread whose payment is being chosen. A hover card would not outlast a dialog of its own. */
export const settling = new Store<string | null>(null);

export const DRAWER_ID = 'drawer';

let requests = 0;
let opener: Element | null = null;

export function openDrawer(tab: DrawerTab, recordId?: string, toWrite = false): void {
  if (!drawerShown.get()) opener = document.activeElement;
  drawerShown.set({ tab, recordId, toWrite, number: ++requests });
}

export function focusDrawer(): void {
  document.getElementById(DRAWER_ID)?.focus({ preventScroll: true });
}

export function shutDrawer(): void {
  const { activeElement, body } = document;
  // A GM who has gone back to the page stays where they are.
  const holdsFocus = activeElement === body || activeElement?.closest(`#${DRAWER_ID}`);
  if (holdsFocus && opener instanceof HTMLElement) opener.focus({ preventScroll: true });
  drawerShown.set(null);
}

export function toggleDrawer(toWrite: boolean): void {
  if (drawerShown.get()) shutDrawer();
  else openDrawer('Facts', undefined, toWrite);
}

export function jotNote(cameFrom: EventTarget | null = document.activeElement): void {
  jotting.set({ cameFrom });
}
