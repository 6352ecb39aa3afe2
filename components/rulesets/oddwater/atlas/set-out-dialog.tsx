'use client';

import { useState, type FormEvent, type ReactElement, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Dialog, DialogButtons } from '@/components/ui/dialog';
import { Checkbox, Problem } from '@/components/ui/field';
import { useSend, useTable } from '@/lib/client/use-table';
import { listOf } from '@/lib/engine/words';
import { whyUnplayable, type Book } from '@/lib/rulesets/oddwater/atlas/book';
import { companyOf, runUnderWay } from '@/lib/rulesets/oddwater/company';
import { runOf } from '@/lib/rulesets/oddwater/expedition/run';
import { TIERS } from '@/lib/rulesets/oddwater/tiers';
import { order } from '../use-oddwater';
import { LeftBehind } from './left-behind';
import { likeliestTier, runWords, tierStandings } from './standing';
import { TierChoice } from './tier-choice';
import { useLeaveTown } from './use-leave-town';

interface SetOutProps {
  book: Book;
  onClose(): void;
}

function Aside({ action, children }: { action: ReactNode; children: ReactNode }): ReactElement {
  return (
    <div className="bg-raised flex items-center gap-3 rounded-lg px-3 py-2">
      <p className="min-w-0 grow wrap-anywhere">{children}</p>
      {action}
    </div>
  );
}

function Consequences({ book }: { book: Book }): ReactElement {
  const table = useTable();
  const { isLodged, isRested, outIn } = companyOf(table);
  // While the Company is out, `isRested` is that run's own, and stays with it.
  const takesRested = isLodged || (isRested && outIn === null);
  const run = runOf(table, book.id);
  const fallen = table.state.party.heroes.filter((hero) => hero.fallen && !hero.inReserve);
  return (
    <ul className="text-soft marker:text-faint grid list-disc gap-0.5 pl-4 text-[13px]">
      <li className={takesRested ? 'text-green' : undefined}>
        {takesRested
          ? 'Rested attaches to this run, and lasts for the whole of it.'
          : 'No Rested will attach. Paid lodging in Town gives it.'}
      </li>
      <li>
        A new expedition resets this book’s run alone
        {run ? ', so its rewards can be earned again.' : '.'}
      </li>
      {run && <LeftBehind run={run} />}
      <li>
        The living are restored.{' '}
        {fallen.length === 0 ? (
          'The fallen stay fallen.'
        ) : (
          <span className="text-red">
            Still fallen, until the Temple: {listOf(fallen.map(({ name }) => name))}.
          </span>
        )}
      </li>
    </ul>
  );
}

function SetOutForm({ book, onClose }: SetOutProps): ReactElement {
  const [table, send] = [useTable(), useSend()];
  const company = companyOf(table);
  const tiers = tierStandings(company, book);
  const [tier, setTier] = useState(() => likeliestTier(tiers));
  const [overruled, setOverruled] = useState<string | null>(null);
  const { leave, isLeaving, problem } = useLeaveTown(onClose);
  const [out, run] = [runUnderWay(table), runOf(table, book.id)];
  const locked = tiers.find((each) => each.tier === tier)?.reason;
  const overrule = overruled === tier;
  const canResume = run && !run.isFinished && !out;
  const isBarred = isLeaving || out !== undefined || (Boolean(locked) && !overrule);

  function setOut(event: FormEvent): void {
    event.preventDefault();
    event.stopPropagation();
    leave({ type: 'setOut', bookId: book.id, tier, overrule });
  }

  const goHome = (
    <Button onClick={() => void send(order({ type: 'returnToTown' }))}>Return to Town</Button>
  );
  const resume = (
    <Button tone="go" onClick={() => leave({ type: 'resumeRun', bookId: book.id })}>
      Resume
    </Button>
  );
  return (
    <form onSubmit={setOut} className="grid grid-cols-1 gap-3">
      {out && <Aside action={goHome}>The Company is out in {out.name}. That run is kept.</Aside>}
      {canResume && (
        <Aside action={resume}>
          <b>An unfinished run.</b>{' '}
          <span className="text-soft block text-[13px]">{runWords(company, book, run)}</span>
        </Aside>
      )}
      <TierChoice tiers={tiers} chosen={tier} onChoose={setTier} />
      {locked && (
        <div className="border-amber/50 grid gap-1 rounded-lg border px-3 py-2">
          <p role="status">{locked}</p>
          <Checkbox checked={overrule} onChange={() => setOverruled(overrule ? null : tier)}>
            Overrule the gate
          </Checkbox>
        </div>
      )}
      <Consequences book={book} />
      <Problem>{problem}</Problem>
      <div className="-mt-4">
        <DialogButtons>
          <Button onClick={onClose}>Cancel</Button>
          <Button type="submit" tone={canResume ? 'plain' : 'go'} disabled={isBarred}>
            {canResume ? 'Start afresh' : 'Set out'} at {TIERS[tier].name}
          </Button>
        </DialogButtons>
      </div>
    </form>
  );
}

export function SetOutDialog({ book, onClose }: SetOutProps): ReactElement {
  const unplayable = whyUnplayable(book);
  const level = book.level === null ? null : `Written for heroes of level ${book.level}.`;
  return (
    <Dialog title={`Set out for ${book.name}`} description={unplayable ?? level} onClose={onClose}>
      {!unplayable && <SetOutForm book={book} onClose={onClose} />}
    </Dialog>
  );
}
