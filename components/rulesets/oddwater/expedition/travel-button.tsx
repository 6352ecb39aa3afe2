'use client';

import { Footprints } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Book } from '@/lib/rulesets/oddwater/atlas/book';
import type { Location } from '@/lib/rulesets/oddwater/atlas/location';
import { Chip } from '@/components/ui/chip';
import { wayTo, type Way } from '@/lib/rulesets/oddwater/expedition/ways';
import { ActButton, type Emphasis } from './act-button';
import { EnterBookButton } from './enter-book-button';
import { Reasons } from './reasons';
import { useOutlookIn } from './use-line';
import { useOrder } from './use-order';

interface WayButtonProps {
  way: Way;
  emphasis?: Emphasis;
  /** Another way leads to the same place, so its name must say which this is. */
  hasRival?: boolean;
}

/** Takes a way, or overrules what bars it. No key overrules. */
export function WayButton({ way, emphasis, hasRival }: WayButtonProps): ReactElement {
  const give = useOrder();
  const { to, passage, bars } = way;
  const overrule = bars.length > 0;
  const where = hasRival && passage ? `${to.name} by ${passage.name}` : to.name;
  const go = (): Promise<boolean> =>
    give({ type: 'travel', to: to.id, passage: passage?.id, overrule });
  return overrule ? (
    <ActButton aria-label={`Overrule and go to ${where}`} title={bars.join(' ')} act={go}>
      Overrule
    </ActButton>
  ) : (
    <ActButton aria-label={`Travel to ${where}`} icon={Footprints} act={go} {...emphasis}>
      Travel
    </ActButton>
  );
}

/** Whatever brings the Company nearer to a location: setting out, resuming, travel or a ruling. */
export function TravelButton({ book, location }: { book: Book; location: Location }): ReactElement {
  const outlook = useOutlookIn(book);
  if (!outlook) return <EnterBookButton book={book} />;
  if (outlook.here.id === location.id) {
    return (
      <Chip tone="amber" className="print:hidden">
        The Company is here
      </Chip>
    );
  }
  const way = wayTo(outlook, location);
  return (
    <div className="inline-flex min-w-0 items-center justify-end gap-2.5 font-sans print:hidden">
      <Reasons bars={way.bars} />
      <WayButton way={way} />
    </div>
  );
}
