'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import type { ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { FightSpoils } from '@/components/table/fight-spoils';
import { buttonLook } from '@/components/ui/button';
import { Kbd } from '@/components/ui/kbd';
import { useSite } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHistory } from '@/lib/client/use-history';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useTable } from '@/lib/client/use-table';
import { fightTopic, rowsOfKind } from '@/lib/engine/history';
import { isOwed, spoilsOf } from '@/lib/engine/ledger/spoils';
import { counted } from '@/lib/engine/words';
import { pathTo } from '@/lib/prep/path-to';
import { GroupLosses } from './group-losses';

interface WayOnProps {
  href: string;
  words: string;
  /** Spoils that are owed come first. */
  isNext: boolean;
}

function WayOn({ href, words, isNext }: WayOnProps): ReactElement {
  const router = useRouter();
  useHotkeys({ n: ({ repeat }) => !repeat && router.push(href) });
  return (
    <div className="border-t pt-3">
      <Link href={href} aria-keyshortcuts="n" className={buttonLook(isNext ? 'go' : 'plain')}>
        {words}
        <Kbd>n</Kbd>
      </Link>
    </div>
  );
}

/** The last fight's spoils, and then the way back to play. */
export function JustEnded({ fightId }: { fightId: string }): ReactElement | null {
  const { home } = useCampaign();
  const table = useTable();
  const { wayOn } = usePanels();
  const rows = useHistory([fightTopic(fightId)]) ?? [];
  const fight = rowsOfKind(rows, 'fight')[0]?.body;
  const site = useSite(fight?.place?.siteId);
  if (!fight) return null;

  const room = site?.room(fight.place?.roomId);
  const way = room
    ? { path: pathTo(room), words: `Back to room ${room.key}` }
    : wayOn?.(table, fight);
  const spoils = spoilsOf(table, rows, fightId);
  const fates = (['defeated', 'fled', 'surrendered'] as const).flatMap((fate) => {
    const count = fight.foes.filter(({ standing }) => standing === fate).length;
    return count > 0 ? `${count} ${fate}` : [];
  });
  return (
    <div className="card grid grid-cols-1 gap-3 py-4!">
      <div className="flex items-start gap-3">
        <div className="min-w-0 grow">
          <h3 className="font-title text-xl font-semibold wrap-anywhere">{fight.name}</h3>
          <p className="text-soft">{[counted(fight.rounds, 'round'), ...fates].join(' · ')}</p>
        </div>
        {!way && (
          <Link href={home} prefetch={false} className={buttonLook()}>
            Back to the one-sheet
          </Link>
        )}
      </div>
      <FightSpoils fightId={fightId} />
      {site && <GroupLosses site={site} fight={fight} />}
      {way && (
        <WayOn href={home + way.path} words={way.words} isNext={!spoils || !isOwed(spoils)} />
      )}
    </div>
  );
}
