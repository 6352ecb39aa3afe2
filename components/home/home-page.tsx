'use client';

import { CircleUser, DatabaseBackup, Unplug } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactElement } from 'react';
import type { WayIn } from '@/components/set-up/ways-in';
import { Button, buttonLook } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Loading } from '@/components/ui/page';
import { useCampaignList } from '@/lib/client/use-campaign-list';
import { CampaignShelf } from './campaign-shelf';
import { FirstRun } from './first-run';
import { HomeFrame } from './home-frame';
import { NewCampaignDialog } from './new-campaign-dialog';

function Campaigns(): ReactElement {
  const { data: list, error } = useCampaignList();
  const [naming, setNaming] = useState<{ wayIn?: WayIn }>();

  if (!list && error) {
    // Reloading also leads a GM who has been signed out to the sign-in page.
    const retry = <Button onClick={() => window.location.reload()}>Try again</Button>;
    return (
      <EmptyState icon={Unplug} title="Your campaigns did not load" action={retry}>
        {error.message}
      </EmptyState>
    );
  }
  if (!list) return <Loading what="your campaigns" />;

  return (
    <>
      {list.campaigns.length > 0 ? (
        <CampaignShelf list={list} onNew={(wayIn) => setNaming({ wayIn })} />
      ) : (
        <FirstRun samples={list.samples} onNew={(wayIn) => setNaming({ wayIn })} />
      )}
      {naming && (
        <NewCampaignDialog
          {...naming}
          ruleSets={list.ruleSets}
          onClose={() => setNaming(undefined)}
        />
      )}
    </>
  );
}

interface HomePageProps {
  gmName: string;
  /** For the GM who looks after the backups. */
  backups?: 'fine' | 'failing';
}

export function HomePage({ gmName, backups }: HomePageProps): ReactElement {
  const links = (
    <div className="flex gap-1">
      {backups && (
        <Link href="/backups" className={buttonLook(backups === 'failing' ? 'danger' : 'quiet')}>
          <DatabaseBackup aria-hidden size={16} />
          <span className="max-sm:sr-only">
            {backups === 'failing' ? 'Backups are failing' : 'Backups'}
          </span>
        </Link>
      )}
      <Link href="/account" className={buttonLook('quiet')}>
        <CircleUser aria-hidden size={16} />
        <span className="max-w-[20vw] truncate">{gmName}</span> · Account
      </Link>
    </div>
  );
  return (
    <HomeFrame corner={links}>
      <Campaigns />
    </HomeFrame>
  );
}
