'use client';

import { ChevronsUp, MapPin, Sparkles, type LucideIcon } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { useAwardsXp } from '@/components/ledger/use-awards-xp';
import { buttonLook } from '@/components/ui/button';
import { useRecord } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useHistory } from '@/lib/client/use-history';
import { useLedgerFights } from '@/lib/client/use-ledger';
import { useTable } from '@/lib/client/use-table';
import { fightTopic } from '@/lib/engine/history';
import { isOwed, spoilsOf } from '@/lib/engine/ledger/spoils';
import { readyToLevel } from '@/lib/engine/party/level-cap';
import { siteOfParty } from '@/lib/engine/state/party-site';
import { counted } from '@/lib/engine/words';

interface LooseEndProps {
  /** Within the campaign. */
  path: string;
  icon: LucideIcon;
  children: ReactNode;
}

function LooseEnd({ path, icon: Icon, children }: LooseEndProps): ReactElement {
  return (
    <Link href={`${useCampaign().home}/${path}`} className={buttonLook('quiet')}>
      <Icon aria-hidden size={14} />
      <span className="max-w-56 truncate">{children}</span>
    </Link>
  );
}

function useUnpaidFights(sessionId: string): number {
  const table = useTable();
  const fightIds = useLedgerFights({ sessionId }).rows?.map(({ body }) => body.fightId) ?? [];
  const rows = useHistory(fightIds.map(fightTopic)) ?? [];
  const spoils = fightIds.flatMap((id) => spoilsOf(table, rows, id) ?? []);
  return spoils.filter(isOwed).length;
}

/** Where the last night left the party, and what it still owes them. */
export function LooseEnds({ lastId }: { lastId: string }): ReactElement {
  const table = useTable();
  const { levelCap } = useCampaign().settings;
  const awardsXp = useAwardsXp();
  const site = useRecord('site', siteOfParty(table.state));
  const unpaid = useUnpaidFights(lastId);
  const rising = readyToLevel(table, levelCap).length;
  return (
    <>
      {site && (
        <LooseEnd path={`places/${site.id}`} icon={MapPin}>
          Still in {site.name}
        </LooseEnd>
      )}
      {awardsXp && unpaid > 0 && (
        <LooseEnd path={`sessions/${lastId}/wrap-up`} icon={Sparkles}>
          XP owed for {counted(unpaid, 'fight')}
        </LooseEnd>
      )}
      {awardsXp && rising > 0 && (
        <LooseEnd path="party" icon={ChevronsUp}>
          {rising} ready for a level
        </LooseEnd>
      )}
    </>
  );
}
