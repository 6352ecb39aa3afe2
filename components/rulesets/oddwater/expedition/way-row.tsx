'use client';

import { BookCheck } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { barsToFinish, type Outlook, type Way } from '@/lib/rulesets/oddwater/expedition/ways';
import { capitalised } from '@/lib/engine/words';
import { recruitCalled } from '@/lib/rulesets/oddwater/heroes';
import { TIERS } from '@/lib/rulesets/oddwater/tiers';
import { isRecruited } from '@/lib/rulesets/oddwater/town/recruit';
import { ActButton, type Emphasis } from './act-button';
import { Reasons } from './reasons';
import { WayButton } from './travel-button';
import { useOrder } from './use-order';
import { wayWords } from './words';

interface RowProps {
  title: ReactNode;
  words: string;
  bars: readonly string[];
  children: ReactNode;
}

function Row({ title, words, bars, children }: RowProps): ReactElement {
  return (
    <div className="grid grid-cols-1 gap-0.5">
      <div className="flex items-center gap-3">
        <div className="min-w-0 grow wrap-anywhere">
          <p className="leading-snug">{title}</p>
          <p className="text-soft text-[13px] leading-snug empty:hidden">{capitalised(words)}</p>
        </div>
        {children}
      </div>
      <Reasons bars={bars} />
    </div>
  );
}

interface WayRowProps {
  outlook: Outlook;
  way: Way;
  emphasis?: Emphasis;
  hasRival?: boolean;
  onLook?(locationId: string): void;
}

export function WayRow({ outlook, way, emphasis, hasRival, onLook }: WayRowProps): ReactElement {
  const { to, bars } = way;
  const title = onLook ? (
    <button
      type="button"
      aria-label={`Look at ${to.name}`}
      title="Look at it, without travelling"
      onClick={() => onLook(to.id)}
      className="named hover:text-amber min-h-6 text-left"
    >
      <b>{to.name}</b>
    </button>
  ) : (
    <b>{to.name}</b>
  );
  return (
    <Row title={title} words={wayWords(outlook, way)} bars={bars}>
      <WayButton way={way} emphasis={emphasis} hasRival={hasRival} />
    </Row>
  );
}

/** The way out of a book's last location. */
export function FinishRow({
  outlook,
  emphasis,
}: {
  outlook: Outlook;
  emphasis?: Emphasis;
}): ReactElement {
  const give = useOrder();
  const { table, book, run } = outlook;
  const bars = barsToFinish(outlook);
  const finish = (): Promise<boolean> => give({ type: 'finishBook', overrule: bars.length > 0 });
  const joins =
    book.recruit && !isRecruited(table, book.recruit)
      ? ` · ${recruitCalled(book.recruit).name} joins`
      : '';
  return (
    <Row title={<b>The end</b>} words={`Completes ${TIERS[run.tier].name}${joins}`} bars={bars}>
      {bars.length > 0 ? (
        <ActButton aria-label="Overrule and end the book" act={finish}>
          Overrule
        </ActButton>
      ) : (
        <ActButton icon={BookCheck} act={finish} {...emphasis}>
          Finish the book
        </ActButton>
      )}
    </Row>
  );
}
