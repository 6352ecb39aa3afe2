'use client';

import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useState, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { FightSpoils } from '@/components/table/fight-spoils';
import { Button, buttonLook } from '@/components/ui/button';
import { Kbd } from '@/components/ui/kbd';
import { useSite } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHistory } from '@/lib/client/use-history';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import { useSend, useTable } from '@/lib/client/use-table';
import { fightTopic, rowsOfKind } from '@/lib/engine/history';
import { isOwed, spoilsOf } from '@/lib/engine/ledger/spoils';
import { stateOfSite } from '@/lib/engine/state/table-state';
import { counted } from '@/lib/engine/words';
import { pathTo } from '@/lib/prep/path-to';
import { GroupLosses } from './group-losses';
import { HeroesDown } from './heroes-down';
import { Runaways } from './runaways';

const TO_THE_ONE_SHEET = { path: '', words: 'Back to the one-sheet' };

interface WayOnProps {
  href: string;
  words: string;
  /** Spoils that are owed come first. */
  isNext: boolean;
  /** The party is in a site, where ten minutes count. */
  isDelving: boolean;
}

function WayOn({ href, words, isNext, isDelving }: WayOnProps): ReactElement {
  const router = useRouter();
  const send = useSend();
  const [isSpent, setSpent] = useState(false);

  async function spendATurn(): Promise<void> {
    setSpent(true);
    if ((await send({ type: 'clock.pass', span: 'turn' })).ok) router.push(href);
    else setSpent(false);
  }

  useHotkeys({
    n: isNext ? ({ repeat }) => !repeat && router.push(href) : undefined,
    N: isDelving && !isSpent ? () => void spendATurn() : undefined,
  });
  return (
    <div className="flex flex-wrap gap-2 border-t pt-3">
      <Link
        href={href}
        prefetch={false}
        aria-keyshortcuts={isNext ? 'n' : undefined}
        className={buttonLook(isNext ? 'go' : 'plain')}
      >
        {words}
        {isNext && <Kbd>n</Kbd>}
      </Link>
      {isDelving && (
        <Button
          hotkey="N"
          title="Pass ten minutes, and go back to the room"
          disabled={isSpent}
          onClick={spendATurn}
        >
          The fight took a turn
        </Button>
      )}
    </div>
  );
}

/** The last fight's spoils, and then the way back to play. */
export function JustEnded({ fightId }: { fightId: string }): ReactElement | null {
  const { home, rules, settings } = useCampaign();
  const table = useTable();
  const { wayOn } = usePanels();
  const rows = useHistory([fightTopic(fightId)]) ?? [];
  const fight = rowsOfKind(rows, 'fight')[0]?.body;
  const site = useSite(fight?.place?.siteId);
  const [isOnOffer, setIsOnOffer] = useState<boolean>();
  if (!fight) return null;

  const room = site?.room(fight.place?.roomId);
  const way = room
    ? { path: pathTo(room), words: `Back to room ${room.key}` }
    : (wayOn?.(table, fight) ?? TO_THE_ONE_SHEET);
  const isDelving =
    room !== undefined && stateOfSite(table.state, room.siteId).partyRoomId !== null;
  const spoils = spoilsOf(table, rows, fightId);
  const owes = spoils && isOwed(spoils) && rules.awardsXp(settings.rules);
  const fates = (['defeated', 'fled', 'surrendered'] as const).flatMap((fate) => {
    const count = fight.foes.filter(({ standing }) => standing === fate).length;
    return count > 0 ? `${count} ${fate}` : [];
  });
  return (
    <div className="card grid grid-cols-1 gap-3 py-4!">
      <div>
        <h3 className="font-title text-xl font-semibold wrap-anywhere">{fight.name}</h3>
        <p className="text-soft">{[counted(fight.rounds, 'round'), ...fates].join(' · ')}</p>
      </div>
      <HeroesDown />
      <FightSpoils fightId={fightId} onOffer={setIsOnOffer} />
      <Runaways fight={fight} />
      {site && <GroupLosses site={site} fight={fight} />}
      <WayOn
        href={home + way.path}
        words={way.words}
        isNext={!(isOnOffer ?? owes)}
        isDelving={isDelving}
      />
    </div>
  );
}
