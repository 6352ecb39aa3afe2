'use client';

import { ArrowLeft, Database, DatabaseBackup, Lock, Unplug } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { HomeFrame } from '@/components/home/home-frame';
import { Button, buttonLook } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Problem } from '@/components/ui/field';
import { Loading } from '@/components/ui/page';
import { useBackUpNow, useBackups } from '@/lib/client/use-backups';
import { USE_PG_DUMP, type BackupAccess } from '@/lib/formats/backups';
import { BackupAdvice } from './backup-advice';
import { BackupNews } from './backup-news';
import { BackupTable } from './backup-table';
import { RestoreFileButton } from './restore-file-button';

function Heading({ lead, children }: { lead?: string; children?: ReactNode }): ReactElement {
  return (
    <header className="mb-2 flex flex-wrap items-center gap-2">
      <div className="min-w-64 flex-1">
        <h1 className="title">Backups</h1>
        {lead && <p className="text-soft mt-1">{lead}</p>}
      </div>
      {children}
    </header>
  );
}

function Shelf(): ReactElement {
  const { data: list, error, refetch } = useBackups();
  if (!list && error) {
    const retry = <Button onClick={() => void refetch()}>Try again</Button>;
    return (
      <EmptyState icon={Unplug} title="The backups did not load" action={retry}>
        {error.message}
      </EmptyState>
    );
  }
  if (!list) return <Loading what="the backups" />;
  return (
    <>
      <BackupNews list={list} />
      {list.backups.length > 0 ? (
        <BackupTable backups={list.backups} />
      ) : (
        <EmptyState icon={DatabaseBackup} title="No backups yet">
          One is made when you end a session, and each day that something changes. You can also make
          one now.
        </EmptyState>
      )}
      <BackupAdvice folder={list.folder} />
    </>
  );
}

function OwnBackups(): ReactElement {
  const backUp = useBackUpNow();
  return (
    <>
      <Heading lead="Every campaign and account, copied after each session, daily, and before an upgrade.">
        <RestoreFileButton />
        <Button
          tone="go"
          icon={DatabaseBackup}
          disabled={backUp.isPending}
          onClick={() => backUp.mutate()}
        >
          {backUp.isPending ? 'Backing up…' : 'Back up now'}
        </Button>
      </Heading>
      <Problem>{backUp.error?.message}</Problem>
      <p role="status" className="sr-only">
        {backUp.isSuccess && 'Backed up.'}
      </p>
      <Shelf />
    </>
  );
}

function NoBackups({ access }: { access: BackupAccess }): ReactElement {
  const exporting = 'To keep a copy of one campaign, open its Settings and choose Export.';
  return (
    <>
      <Heading />
      {access === 'postgres' ? (
        <EmptyState icon={Database} title="Tablewright makes no backups here">
          {USE_PG_DUMP} {exporting}
        </EmptyState>
      ) : (
        <EmptyState icon={Lock} title="For the GM who set this server up">
          A backup holds every GM’s campaigns. {exporting}
        </EmptyState>
      )}
    </>
  );
}

export function BackupsPage({ access }: { access: BackupAccess }): ReactElement {
  const back = (
    <Link href="/" className={buttonLook('quiet')}>
      <ArrowLeft aria-hidden size={14} />
      Campaigns
    </Link>
  );
  return (
    <HomeFrame corner={back}>
      <div className="grid grid-cols-1 gap-4">
        {access === 'allowed' ? <OwnBackups /> : <NoBackups access={access} />}
      </div>
    </HomeFrame>
  );
}
