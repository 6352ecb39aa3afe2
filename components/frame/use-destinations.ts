import { FileInput, Settings, type LucideIcon } from 'lucide-react';
import { useParams } from 'next/navigation';
import type { RulePage } from '@/components/rulesets/panels';
import { usePanels } from '@/components/rulesets/use-panels';
import { useRecord, useRecords, useSessionPrep } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTablePart } from '@/lib/client/use-table';
import { useTonight } from '@/lib/client/use-tonight';
import type { GameSession } from '@/lib/prep/records/session';
import { referencesOf } from '@/lib/prep/references';
import { inOrderOfPlay } from '@/lib/prep/session-prep';

export interface Destination {
  name: string;
  href: string;
  hotkey?: string;
  /** The record whose page it is. */
  id?: string;
  /** In the rail it shares the last row of its group, since a short window has no more rows. */
  sharesRow?: boolean;
  /** In the rail it is only this, beside its group's title. */
  icon?: LucideIcon;
}

export interface DestinationGroup {
  title: string;
  pages: Destination[];
}

/** The fight pages that a night links to, and those titled after it. */
function useFightPages(sessionId: string | undefined): Destination[] {
  const { home } = useCampaign();
  const prep = useSessionPrep(sessionId);
  const linked = prep ? [prep.oneSheet, prep.prepRead].flatMap(referencesOf) : [];
  const fights = (useRecords('fight') ?? [])
    .filter(({ id, pageOf }) => pageOf && (pageOf.sessionId === sessionId || linked.includes(id)))
    .toSorted((a, b) => (a.pageOf?.number ?? 0) - (b.pageOf?.number ?? 0));
  return fights.map(({ id, name, pageOf }) => {
    const own = pageOf?.number === 1 ? 'The fight' : `The fight ${pageOf?.number}`;
    return { name: pageOf?.sessionId === sessionId ? own : name, href: `${home}/fights/${id}` };
  });
}

function useSessionInRail(): GameSession | null | undefined {
  const { sessionId, fightId } = useParams<{ sessionId?: string; fightId?: string }>();
  const tonight = useTonight();
  const fight = useRecord('fight', fightId);
  return useRecord('session', sessionId ?? fight?.pageOf?.sessionId) ?? tonight;
}

function useSessionGroup(): DestinationGroup[] {
  const { home } = useCampaign();
  const tonight = useTonight();
  const session = useSessionInRail();
  const sessions = inOrderOfPlay(useRecords('session') ?? []);
  const fightPages = useFightPages(session?.id);
  const { played } = useTablePart(({ table }) => table.state.nights);
  if (!session) return [];

  const isOver = played.some(({ sessionId, endedAt }) => sessionId === session.id && endedAt);
  const isTonight = session.id === tonight?.id;
  const when = isOver ? ' · played' : isTonight ? ' · tonight' : '';
  const base = `${home}/sessions/${session.id}`;
  const previous = sessions[sessions.findIndex(({ id }) => id === session.id) - 1];
  const pages = [
    { name: 'One-sheet', href: base, hotkey: 'o' },
    { name: 'Prep read', href: `${base}/prep-read` },
    ...fightPages,
    { name: 'Wrap-up', href: `${base}/wrap-up` },
    { name: 'Recap', href: `${base}/recap`, sharesRow: true },
    ...(previous
      ? [{ name: 'Last recap', href: `${home}/sessions/${previous.id}/recap`, sharesRow: true }]
      : []),
  ];
  return [{ title: `Session ${session.number}${when}`, pages }];
}

/** Its address names no room, so it opens on the party's. */
function usePartySite(): Destination[] {
  const { home } = useCampaign();
  const siteId = useTablePart(
    ({ table }) => table.state.sites.find((site) => site.partyRoomId)?.id,
  );
  const site = useRecord('site', siteId);
  return site
    ? [{ id: site.id, name: site.name, href: `${home}/places/${site.id}`, hotkey: 'L' }]
    : [];
}

/** Every page of the campaign, for the rail and the command bar. */
export function useDestinations(): DestinationGroup[] {
  const { home } = useCampaign();
  const { pages = [] } = usePanels();
  const partySite = usePartySite();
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
        ...partySite,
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
        { name: 'Places', href: `${home}/places` },
        { name: 'Tables', href: `${home}/tables` },
        { name: 'Canon', href: `${home}/canon` },
        ...ownPages('Campaign').map((page) => ({ ...page, sharesRow: true })),
        { name: 'Import', href: `${home}/import`, icon: FileInput },
        { name: 'Settings', href: `${home}/settings`, icon: Settings },
      ],
    },
  ];
}
