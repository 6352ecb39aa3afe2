'use client';

import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { buttonLook } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { locationIn } from '@/lib/rulesets/oddwater/atlas/book';
import { whyInBattle, whyNobodyCanGo } from '@/lib/rulesets/oddwater/expedition/readiness';
import type { Outlook } from '@/lib/rulesets/oddwater/expedition/ways';
import { AwardButton } from './award-button';
import type { Aftermath } from './use-aftermaths';

interface NoteProps {
  action?: ReactNode;
  children: ReactNode;
}

function Note({ action, children }: NoteProps): ReactElement {
  return (
    <div className="bg-amber/6 border-amber/30 border flex min-h-10 items-center gap-3 rounded-lg px-3.5 py-1.5 print:hidden">
      <p className="min-w-0 grow wrap-anywhere">{children}</p>
      {action}
    </div>
  );
}

/** Spoils that the Company has walked away from, which would otherwise be out of sight. */
export function LeftSpoils({ owing }: { owing: readonly Aftermath[] }): ReactElement[] {
  return owing.map(({ fightId, name }) => (
    <div key={fightId} role="group" aria-label={`The spoils of ${name}`}>
      <Note action={<AwardButton fightId={fightId} />}>
        The spoils of <b>{name}</b> have not been awarded.
      </Note>
    </div>
  ));
}

/** What holds the Company still, which no ruling sets aside, and what an edit has done to its place. */
export function Hindrances({ outlook }: { outlook: Outlook }): ReactElement {
  const { home, tracker } = useCampaign();
  const { table, book, run, here } = outlook;
  const [battle, nobody] = [whyInBattle(table), whyNobodyCanGo(table)];
  const isFoughtHere = run.dealings.some(
    ({ location, fightId }) => location === here.id && fightId === table.state.now.fightId,
  );
  return (
    <>
      {battle && !isFoughtHere && (
        <Note
          action={
            <Link href={tracker} className={buttonLook('go')}>
              To the fight
            </Link>
          }
        >
          {battle}
        </Note>
      )}
      {nobody && !battle && (
        <Note
          action={
            <Link href={`${home}/party`} className={buttonLook('go')}>
              To the Party page
            </Link>
          }
        >
          {nobody}
        </Note>
      )}
      {!locationIn(book, run.place.location) && (
        <Note>Where the Company stood has been cut from the book, so it goes on from here.</Note>
      )}
    </>
  );
}
