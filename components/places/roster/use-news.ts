import { useState } from 'react';
import { useTablePart } from '@/lib/client/use-table';
import { useDesk } from '../desk';
import { newsBetween, type Glimpse } from './news';

/**
 * What the table's last step did here. It is read from the site and not from the log, so it says
 * nothing of other sites.
 */
export function useNews(): string[] {
  const { state, residents } = useDesk();
  const table = useTablePart((copy) => copy.table.state);
  const entry = useTablePart(({ entries }) => entries.at(-1));
  const glimpse: Glimpse = {
    residents,
    partyRoomId: state.partyRoomId,
    hasAlarm: state.alarm !== null,
    minutes: table.clock.minutes,
  };
  const [seen, setSeen] = useState({ table, entry, glimpse, news: [] as string[] });
  const told = entry?.events ?? [];
  // Listening at a door changes nothing, and is news all the same.
  if (seen.table !== table || (seen.entry !== entry && told.some(({ delving }) => delving))) {
    setSeen({ table, entry, glimpse, news: newsBetween(seen.glimpse, glimpse, told) });
  } else if (seen.glimpse.residents !== residents) {
    // An edit of the prep is no news, now or at the next step.
    setSeen({ ...seen, glimpse });
  }
  return seen.news;
}
