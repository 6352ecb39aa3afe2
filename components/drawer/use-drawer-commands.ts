import type { Suggestion } from '@/components/frame/suggestion';
import { DRAWER_TABS, jotNote, openDrawer } from './open-drawer';

const hint = 'Drawer';

const COMMANDS: Suggestion[] = [
  { title: 'Jot a note', hint: 'For you alone', run: () => jotNote() },
  ...DRAWER_TABS.map((tab) => ({ title: tab, hint, run: () => openDrawer(tab) })),
  { title: 'New fact, secret or clue', hint, run: () => openDrawer('Facts', undefined, true) },
  {
    title: 'New thread: a debt, promise or quest',
    hint,
    run: () => openDrawer('Threads', undefined, true),
  },
];

/** What the command bar can do with facts, threads and notes. The bar filters them by title. */
export function useDrawerCommands(): Suggestion[] {
  return COMMANDS;
}
