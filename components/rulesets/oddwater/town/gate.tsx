'use client';

import { DoorClosed, Route, type LucideIcon } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { buttonLook } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { whyUnplayable, type Book } from '@/lib/rulesets/oddwater/atlas/book';
import { companyOf, runUnderWay } from '@/lib/rulesets/oddwater/company';
import { whyInBattle, whyNobodyCanGo } from '@/lib/rulesets/oddwater/expedition/readiness';
import { runsOf, type Run } from '@/lib/rulesets/oddwater/expedition/run';
import { EXPEDITION } from '../addresses';
import { runWords } from '../atlas/standing';
import { useLeaveTown } from '../atlas/use-leave-town';
import { useAtlas } from '../use-atlas';
import { BarredButton, TownButton } from './town-button';

/** The Expedition page lists them all. */
const MOST_OFFERED = 2;

interface NoticeProps {
  icon: LucideIcon;
  title: string;
  text: string;
  children?: ReactNode;
}

function Notice({ icon: Icon, title, text, children }: NoticeProps): ReactElement {
  return (
    <div
      role="group"
      aria-label={title}
      className="card border-amber/50 flex flex-wrap items-center gap-2"
    >
      <Icon aria-hidden size={16} className="text-amber shrink-0" />
      <p className="min-w-48 flex-1 wrap-anywhere">
        <b className="mr-1">{title}</b> <span className="text-soft">{text}</span>
      </p>
      {children}
    </div>
  );
}

function Shut({ run }: { run: Run }): ReactElement {
  const { home } = useCampaign();
  const battle = whyInBattle(useTable());
  const text = `The Company is out in ${run.name}. Its place is kept if it comes home.`;
  return (
    <Notice icon={DoorClosed} title="Town is shut" text={battle ?? text}>
      <Link href={home + EXPEDITION} className={buttonLook()}>
        To the expedition
      </Link>
      <TownButton command={{ type: 'returnToTown' }} reason={battle} tone="go">
        Return to Town
      </TownButton>
    </Notice>
  );
}

function Unfinished({ book, run }: { book: Book; run: Run }): ReactElement {
  const table = useTable();
  const { leave } = useLeaveTown();
  const bar = whyNobodyCanGo(table);
  return (
    <Notice icon={Route} title={book.name} text={runWords(companyOf(table), book, run)}>
      {bar && <span className="text-soft text-[13px]">{bar}</span>}
      <BarredButton
        act={() => leave({ type: 'resumeRun', bookId: book.id })}
        reason={bar}
        label={`Resume ${book.name}`}
        tone={run.wasLost ? 'go' : 'plain'}
      >
        Resume
      </BarredButton>
    </Notice>
  );
}

/** Why Town is shut, or else the runs that wait to be taken up, the latest first. */
export function Gate(): ReactElement {
  const table = useTable();
  const books = useAtlas() ?? [];
  const out = runUnderWay(table);
  const battle = whyInBattle(table);
  const { cameFrom } = companyOf(table);
  const waiting = runsOf(table)
    .toSorted((a, b) => Number(b.id === cameFrom) - Number(a.id === cameFrom))
    .flatMap((run) => {
      const book = books.find(({ id }) => id === run.id);
      return book && !run.isFinished && !whyUnplayable(book) ? { book, run } : [];
    })
    .slice(0, MOST_OFFERED);

  function notices(): ReactNode {
    if (out) return <Shut run={out} />;
    if (battle) return <Notice icon={DoorClosed} title="Nothing is on sale." text={battle} />;
    return waiting.map((each) => <Unfinished key={each.book.id} {...each} />);
  }

  return <div className="mb-4 grid grid-cols-1 gap-2 empty:hidden">{notices()}</div>;
}
