import clsx from 'clsx';
import { Check, Circle, Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { TIERS } from '@/lib/rulesets/oddwater/tiers';
import type { TierStanding } from './standing';

const LOOKS = {
  complete: { Icon: Check, words: 'text-green', bar: 'border-green' },
  open: { Icon: Circle, words: 'text-ink', bar: 'border-soft' },
  locked: { Icon: Lock, words: 'text-faint', bar: '' },
};

export function TierMark({ stands }: Pick<TierStanding, 'stands'>): ReactElement {
  const { Icon, words } = LOOKS[stands];
  return <Icon aria-hidden size={10} strokeWidth={2.75} className={clsx('shrink-0', words)} />;
}

/** A book's five tiers in a row, each complete, open or locked. */
export function TierTrack({ tiers }: { tiers: readonly TierStanding[] }): ReactElement {
  return (
    <ul aria-label="Tiers" className="flex gap-1 text-[11px]">
      {tiers.map(({ tier, stands, reason }) => (
        <li
          key={tier}
          title={reason ?? `${TIERS[tier].name} is ${stands}.`}
          className={clsx(
            'relative flex grow items-center gap-[3px] border-t-2 pt-1',
            LOOKS[stands].words,
            LOOKS[stands].bar,
          )}
        >
          <TierMark stands={stands} />
          {TIERS[tier].name}
          <span className="sr-only">: {stands}</span>
        </li>
      ))}
    </ul>
  );
}
