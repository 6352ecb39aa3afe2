'use client';

import clsx from 'clsx';
import { ChevronRight, Undo2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { Chip } from '@/components/ui/chip';
import { useCampaign } from '@/lib/client/use-campaign';
import { capitalised, listOf } from '@/lib/engine/words';
import { purseInWords } from '@/lib/engine/ledger/holdings';
import { TREASURE_SOURCE } from '@/lib/engine/ledger/treasure';
import { PURSE } from '@/lib/engine/state/party';
import { linesWithin, type LedgerEntry, type LedgerFilter } from '@/lib/formats/ledger/query';
import { REASON_NAMES } from '@/lib/formats/ledger/words';
import { EntryDialog } from '../entry-dialog';
import { ReceiptView } from '../receipt-view';
import { byHolder } from '../receipt-words';
import { dateOf, timeOf } from '../when';
import { gistOf, type Gist } from './gist';
import { useSessionNames } from './use-session-names';

const MOST_ITEMS_AT_A_GLANCE = 2;

function sourceOf({ source, body }: LedgerEntry): string {
  if (source.startsWith('reward:')) return 'A reward in the prep';
  if (source.startsWith('hoard:')) return 'A hoard that was taken';
  if (source.startsWith(TREASURE_SOURCE)) return 'Treasure that was found earlier';
  if (source.startsWith('reversal:')) return 'The reversal of an earlier entry';
  if (body.reason === 'debt') return 'A thread that was settled';
  if (body.reason === 'check') return 'A check in the prep';
  return body.reason === 'fight' ? 'The foes of a fight' : 'Entered by hand';
}

function Figure({ gist }: { gist: Gist }): ReactElement {
  const isMoved = gist.remark === 'moved';
  return (
    <span className={clsx(gist.isLoss && 'text-red', isMoved && 'text-soft')}>
      <span className={clsx(gist.kind !== 'item' && !isMoved && 'font-semibold')}>
        {gist.amount}
      </span>
      {gist.remark && <span className="text-soft"> {gist.remark}</span>}
    </span>
  );
}

function Figures({ gists }: { gists: Gist[] }): ReactElement {
  const sums = gists.filter(({ kind }) => kind !== 'item');
  const items = gists.filter(({ kind }) => kind === 'item');
  const unseen = items.length - MOST_ITEMS_AT_A_GLANCE;
  const figures = (some: Gist[]): ReactElement[] =>
    some.map((gist, index) => <Figure key={index} gist={gist} />);
  return (
    <span className="grid max-w-1/2 text-right wrap-anywhere tabular-nums">
      <span className="flex flex-wrap justify-end gap-x-4">{figures(sums)}</span>
      <span className="flex flex-wrap justify-end gap-x-3 text-[13px]">
        {figures(items.slice(0, MOST_ITEMS_AT_A_GLANCE))}
        {unseen > 0 && <span className="text-soft">and {unseen} more</span>}
      </span>
    </span>
  );
}

function Receipt({ entry }: { entry: LedgerEntry }): ReactElement {
  const nameOf = useSessionNames();
  const [isReversing, setReversing] = useState(false);
  const { id: receiptId, topic, body } = entry;
  const facts = [
    ['Source', sourceOf(entry)],
    ['Session', nameOf(entry.sessionId)],
    ['Entered', `${dateOf(body.at)}, ${timeOf(body.at)}`],
  ];
  return (
    <div className="card mt-1 mb-3 ml-6 grid gap-x-7 gap-y-3 py-3 @xl:grid-cols-[1fr_12rem]">
      <div>
        <ReceiptView receipt={body} />
      </div>
      <div className="grid content-start justify-items-start gap-2.5">
        <dl className="grid gap-1.5 text-[13px] wrap-anywhere">
          {facts.map(([term, fact]) => (
            <div key={term}>
              <dt className="label">{term}</dt>
              <dd>{fact}</dd>
            </div>
          ))}
        </dl>
        {!entry.isReversed && body.lines.length > 0 && (
          <Button icon={Undo2} onClick={() => setReversing(true)}>
            Reverse
          </Button>
        )}
      </div>
      {isReversing && (
        <EntryDialog
          title={`Reverse ${body.name}`}
          description="The entry stays in the ledger, and a further one takes its amounts back. Whatever else it did, such as a level bought or a check passed, stands."
          entry={{ value: { type: 'ledger.reverse', receiptId, topic } }}
          verb="Reverse"
          isReady
          onClose={() => setReversing(false)}
        />
      )}
    </div>
  );
}

interface EntryRowProps {
  entry: LedgerEntry;
  filter: LedgerFilter;
}

/** One line of the ledger, which opens to its whole receipt. */
export function EntryRow({ entry, filter }: EntryRowProps): ReactElement {
  const { rules } = useCampaign();
  const [isOpen, setOpen] = useState(false);
  const { name, reason, at } = entry.body;
  const lines = linesWithin(entry.body, filter);
  const who = byHolder(lines).map((each) =>
    each.holder === PURSE ? purseInWords(rules) : each.name,
  );

  return (
    <li className="border-b">
      <button
        type="button"
        aria-expanded={isOpen}
        onClick={() => setOpen(!isOpen)}
        className="hover:bg-panel flex w-full items-start gap-2.5 py-2 pr-1 text-left"
      >
        <ChevronRight
          aria-hidden
          size={14}
          className={clsx('text-faint mt-[3px] shrink-0', isOpen && 'rotate-90')}
        />
        <span className="grid min-w-0 flex-1">
          <span className="wrap-anywhere">
            <b className={clsx(entry.isReversed && 'text-soft line-through')}>{name}</b>{' '}
            {entry.isReversed && <Chip>Reversed</Chip>}
          </span>
          <span className="text-faint truncate text-[13px]">
            <span className="tabular-nums">{timeOf(at)}</span> · {REASON_NAMES[reason]} ·{' '}
            {capitalised(listOf(who)) || 'No balance changed'}
          </span>
        </span>
        <Figures gists={gistOf(lines, rules.coins)} />
      </button>
      {isOpen && <Receipt entry={entry} />}
    </li>
  );
}
