import { useParams } from 'next/navigation';
import type { RulePage } from '@/components/rulesets/panels';
import { usePanels } from '@/components/rulesets/use-panels';
import { useRecord } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTablePart } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';

export interface Destination {
  name: string;
  href: string;
  hotkey?: string;
}

export interface DestinationGroup {
  title: string;
  pages: Destination[];
}

function useSessionGroup(): DestinationGroup[] {
  const { home } = useCampaign();
  const tonight = useTonight();
  const session = useRecord('session', useParams<{ sessionId?: string }>().sessionId) ?? tonight;
  const { played } = useTablePart(({ table }) => table.state.nights);
  if (!session) return [];

  const isOver = played.some(({ sessionId, endedAt }) => sessionId === session.id && endedAt);
  const isTonight = session.id === tonight?.id;
  const when = isOver ? ' · played' : isTonight ? ' · tonight' : '';
  const base = `${home}/sessions/${session.id}`;
  const pages = [
    { name: 'One-sheet', href: base, hotkey: 'o' },
    { name: 'Prep read', href: `${base}/prep-read` },
    { name: 'Wrap-up', href: `${base}/wrap-up` },
  ];
  return [{ title: `Session ${session.number}${when}`, pages }];
}

/** Every page of the campaign, for the rail and the command bar. */
export function useDestinations(): DestinationGroup[] {
  const { home } = useCampaign();
  const { pages = [] } = usePanels();
  const ownPages = (group: RulePage['group']): Destination[] =>
    pages
      .filter((page) => page.group === group)
      .map(({ name, slug }) => ({ name, href: `${home}/${slug}` }));
  return [
    ...useSessionGroup(),
    {
      title: 'Table',
      pages: [
        { name: 'Tracker', href: `${home}/tracker`, hotkey: 't' },
        { name: 'Party', href: `${home}/party` },
        ...ownPages('Table'),
        { name: 'Ledger', href: `${home}/ledger` },
        { name: 'Player screen', href: `${home}/screen` },
      ],
    },
    {
      title: 'Campaign',
      pages: [
        { name: 'Sessions', href: `${home}/sessions` },
        { name: 'NPCs', href: `${home}/npcs` },
        { name: 'Bestiary', href: `${home}/bestiary` },
        ...ownPages('Campaign'),
        { name: 'Settings', href: `${home}/settings` },
      ],
    },
  ];
}
