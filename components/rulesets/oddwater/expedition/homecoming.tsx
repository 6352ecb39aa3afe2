'use client';

import clsx from 'clsx';
import Link from 'next/link';
import type { ReactElement, ReactNode } from 'react';
import { buttonLook, type ButtonTone } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { useTable } from '@/lib/client/use-table';
import { counted } from '@/lib/engine/words';
import type { Book } from '@/lib/rulesets/oddwater/atlas/book';
import { placeOf } from '@/lib/rulesets/oddwater/expedition/expedition';
import { namesOf, requiredAt } from '@/lib/rulesets/oddwater/expedition/progress';
import { whyNobodyCanGo } from '@/lib/rulesets/oddwater/expedition/readiness';
import { TIERS } from '@/lib/rulesets/oddwater/tiers';
import { ActButton } from './act-button';
import { BookMap } from './book-map';
import { CompanyLine } from './company-line';
import { earnedBy, type Homecoming } from './homecoming-words';
import { LeftSpoils } from './notes';
import { useAftermaths } from './use-aftermaths';
import { useOrder } from './use-order';

interface CardProps extends Homecoming {
  kicker: string;
  kickerLook?: string;
  title: string;
  actions: ReactNode;
  children: ReactNode;
}

function Card({
  book,
  run,
  kicker,
  kickerLook,
  title,
  actions,
  children,
}: CardProps): ReactElement {
  const owing = useAftermaths(run).aftermaths.filter(({ isOwed }) => isOwed);
  return (
    <section
      aria-label="The last expedition"
      className="card grid grid-cols-1 gap-x-6 gap-y-3 p-4! @3xl:grid-cols-[minmax(0,1fr)_clamp(280px,38%,440px)]"
    >
      <div className="flex flex-col gap-3 wrap-anywhere">
        <div className="grid grid-cols-1 gap-0.5">
          <p className={clsx('label', kickerLook)}>{kicker}</p>
          <h2 className="font-title mb-0.5 text-[22px] leading-tight font-semibold">{title}</h2>
          {children}
        </div>
        <LeftSpoils owing={owing} />
        <div className="flex flex-wrap gap-2">{actions}</div>
        <div className="mt-auto">
          <CompanyLine />
        </div>
      </div>
      <BookMap book={book} run={run} fit="places" />
    </section>
  );
}

function TownLink({
  at = '',
  tone,
  children,
}: {
  at?: string;
  tone?: ButtonTone;
  children: string;
}): ReactElement {
  const { home } = useCampaign();
  return (
    <Link href={`${home}/town${at}`} className={buttonLook(tone)}>
      {children}
    </Link>
  );
}

export function FinishedRun({
  books,
  ...homecoming
}: Homecoming & { books: readonly Book[] }): ReactElement {
  const table = useTable();
  const { book, run } = homecoming;
  const won = run.dealings.filter(({ fightId, isWon }) => fightId !== null && isWon).length;
  return (
    <Card
      {...homecoming}
      kicker={`Finished · ${counted(run.visits.length, 'location')} · ${counted(won, 'fight')} won`}
      kickerLook="text-green!"
      title={`${book.name} is complete at ${TIERS[run.tier].name}`}
      actions={<TownLink>Spend the winnings in Town</TownLink>}
    >
      {earnedBy(table, books, homecoming).map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
    </Card>
  );
}

/** One that was left, or lost. The Temple comes first while anyone who was out is fallen. */
export function UnfinishedRun(homecoming: Homecoming): ReactElement {
  const [table, give] = [useTable(), useOrder()];
  const { book, run } = homecoming;
  const place = placeOf(book, run);
  const required = place ? requiredAt(run, place) : [];
  const fallen = table.state.party.heroes.filter(
    (hero) => hero.fallen && !hero.inReserve && !hero.absent,
  );
  const canGo = whyNobodyCanGo(table) === null;
  const where = place?.name ?? book.name;
  return (
    <Card
      {...homecoming}
      kicker={[book.name, TIERS[run.tier].name, ...(run.isRested ? ['Rested'] : [])].join(' · ')}
      kickerLook={run.wasLost ? 'text-red!' : undefined}
      title={
        run.wasLost ? `The Company was defeated at ${where}` : `The Company left off at ${where}`
      }
      actions={
        <>
          {fallen.length > 0 && (
            <TownLink at="?at=temple" tone="go">
              To the Temple
            </TownLink>
          )}
          <ActButton
            isNext={canGo && fallen.length === 0}
            disabled={!canGo}
            act={() => give({ type: 'resumeRun', bookId: book.id })}
          >
            Resume the run
          </ActButton>
          {fallen.length === 0 && <TownLink>Visit Town first</TownLink>}
        </>
      }
    >
      <p className="text-soft">
        {run.wasLost && 'It was carried back to Town. '}The run is kept, with all that it has
        settled and earned.
        {required.length > 0 && ` Still to be faced there: ${namesOf(required)}.`}
      </p>
      {fallen.length > 0 && <p>Fallen, until the Temple raises them: {namesOf(fallen)}.</p>}
    </Card>
  );
}
