'use client';

import clsx from 'clsx';
import { ChevronRight } from 'lucide-react';
import { useParams } from 'next/navigation';
import { useState, useSyncExternalStore, type ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { Checkbox } from '@/components/ui/field';
import { usePrepActions, useRecords } from '@/lib/client/prep';
import { counted, sameName } from '@/lib/engine/words';
import { earlierAnswers, isAnswered, openQuestions } from '@/lib/prep/arc';
import { changed } from '@/lib/prep/change';
import type { PrepIndex } from '@/lib/prep/records';
import { ARC_QUESTIONS, type GameSession } from '@/lib/prep/records/session';
import { MarginMark } from '../readiness/margin-mark';
import { EarlierAnswer, OwnAnswer } from './answer';
import { NewAnswer } from './new-answer';

const STANDARD: string[] = Object.values(ARC_QUESTIONS);

function watchHash(onChange: () => void): () => void {
  window.addEventListener('hashchange', onChange);
  return () => window.removeEventListener('hashchange', onChange);
}

function useIsInAddress(): boolean {
  // A link within the app raises no hashchange, but it does renew the params.
  useParams();
  return useSyncExternalStore(
    watchHash,
    () => window.location.hash === '#arc',
    () => false,
  );
}

function useArcRecords(): PrepIndex {
  const sessions = useRecords('session');
  const fights = useRecords('fight');
  const records = sessions && fights ? [...sessions, ...fights] : [];
  return new Map(records.map((record) => [record.id, record]));
}

/** The standard questions keep their order as they are answered, and the GM's own follow. */
function placeOf(question: string): number {
  const place = STANDARD.findIndex((each) => sameName(each, question));
  return place < 0 ? STANDARD.length : place;
}

/** A night's arc answers, and links back to the earlier ones. */
export function ArcAnswers({ session }: { session: GameSession }): ReactElement {
  const { edit } = usePrepActions();
  const records = useArcRecords();
  const isInAddress = useIsInAddress();
  const [chosen, setChosen] = useState<boolean>();
  const isOpen = chosen ?? (isInAddress || session.arc.length > 0);

  const earlier = earlierAnswers(records, session);
  const due = records.has(session.id) ? openQuestions(records, session) : [];
  const blanks = due
    .filter((question) => !session.arc.some((each) => sameName(each.question, question)))
    .map((question) => ({ question, answer: '' }));
  const own = [...session.arc, ...blanks].sort((a, b) => placeOf(a.question) - placeOf(b.question));
  const notYetDue = STANDARD.filter(
    (standard) => ![...earlier, ...own].some(({ question }) => sameName(question, standard)),
  );
  const answered = earlier.length + own.filter(isAnswered).length;

  function remove(question: string): void {
    const arc = session.arc.filter((each) => each.question !== question);
    setChosen(true);
    edit(`removing ${question}`, [changed(session, { arc })]);
  }

  return (
    <section
      id="arc"
      aria-label="The arc"
      className={clsx('relative scroll-mt-6', answered === 0 && 'print:hidden')}
    >
      <MarginMark recordId={session.id} />
      <h2 className="border-b pb-1">
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => setChosen(!isOpen)}
          className="flex min-h-6 w-full items-center gap-2"
        >
          <span className="label">The arc</span>
          <span className="flex grow items-center gap-2 print:hidden">
            <ChevronRight
              aria-hidden
              size={14}
              className={clsx('text-faint', isOpen && 'rotate-90')}
            />
            <span className="text-faint ml-auto text-[13px]">
              {answered > 0 && counted(answered, 'answer')}
            </span>
            {due.length > 0 && <Chip tone="amber">{due.length} to answer</Chip>}
          </span>
        </button>
      </h2>
      <div className={clsx('mt-3 grid-cols-1 gap-4', isOpen ? 'grid' : 'hidden print:grid')}>
        {earlier.map((kept, place) => (
          <EarlierAnswer key={place} {...kept} />
        ))}
        {own.map((each) => (
          <OwnAnswer
            key={each.question}
            {...each}
            session={session}
            isDue={due.includes(each.question)}
            onRemove={session.arc.includes(each) ? () => remove(each.question) : undefined}
          />
        ))}
        <div className="-ml-1.5 flex flex-wrap items-center gap-1 print:hidden">
          {[...notYetDue, undefined].map((question) => (
            <NewAnswer key={question ?? ''} session={session} question={question} />
          ))}
          <Checkbox
            className="text-soft ml-auto text-[13px]"
            checked={session.isFinale}
            onChange={({ target }) =>
              edit('marking where the arc ends', [changed(session, { isFinale: target.checked })])
            }
          >
            The arc ends with this session
          </Checkbox>
        </div>
      </div>
    </section>
  );
}
