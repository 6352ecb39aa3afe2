import * as z from 'zod';
import { Preference } from '@/lib/client/preference';
import { activeFight, type TableState } from '@/lib/engine/state/table-state';

export interface Tip {
  /** Browsers remember it. */
  id: string;
  topic: string;
  /** A key stands in square brackets. */
  text: string;
  /** `page` is the address after the campaign's own. */
  applies(page: string, state: TableState): boolean;
}

const ONE_SHEET = /^\/sessions\/[^/]+$/;

/** Where several apply, the first is shown. */
export const TIPS: readonly Tip[] = [
  {
    id: 'real-dice',
    topic: 'Real dice',
    text: 'A roll is waiting for the table. Press [p] and type the number, or [g] to have it rolled. Settings says who rolls for the heroes.',
    applies: (_, { now }) => now.prompts.some(({ request }) => request.notation !== ''),
  },
  {
    id: 'fight',
    topic: 'A fight',
    text: '[n] passes the turn. A number picks an action of whoever is up, and a click on its target rolls it. [Ctrl Z] takes back any slip.',
    applies: (page, state) => page === '/tracker' && (activeFight(state)?.round ?? 0) > 0,
  },
  {
    id: 'one-sheet',
    topic: 'The one-sheet',
    text: 'Click a line to change it, and type @ to link an NPC or a creature. To connect a TV, open Player screen.',
    applies: (page) => ONE_SHEET.test(page),
  },
  {
    id: 'screen',
    topic: 'The player screen',
    text: 'Teal marks what players can see. From any page, [b] drops the curtain, and a pasted picture goes straight up.',
    applies: (page) => page === '/screen',
  },
  {
    id: 'site',
    topic: 'A site',
    text: '[j] and [k] read through the rooms, and change nothing. [Enter] moves the party into the open one, and [n] passes a turn.',
    applies: (page) => page.startsWith('/places/'),
  },
  {
    id: 'ledger',
    topic: 'The ledger',
    text: 'Every reward pays once, and leaves a receipt here. Open one to see its arithmetic.',
    applies: (page, { now }) => page === '/ledger' && now.history !== null,
  },
  {
    id: 'off-script',
    topic: 'Off script',
    text: 'When they go off script, [m] jots a note, and “name” in the command bar invents someone on the spot.',
    applies: (page) => page === '/npcs',
  },
];

export const tipsPreference = new Preference(
  'tablewright.tips',
  z.object({ areOn: z.boolean(), seenIds: z.array(z.string()).default([]) }),
  { areOn: true, seenIds: [] },
);

export function markSeen(id: string): void {
  const { seenIds } = tipsPreference.get();
  if (!seenIds.includes(id)) tipsPreference.change({ seenIds: [...seenIds, id] });
}
