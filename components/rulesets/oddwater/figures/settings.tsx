'use client';

import Link from 'next/link';
import type { ComponentProps, ReactElement } from 'react';
import type { Panels } from '@/components/rulesets/panels';
import { buttonLook } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { counted } from '@/lib/engine/words';
import { figuresOf } from '@/lib/rulesets/oddwater/settings';

export function Settings({ settings }: ComponentProps<Panels['Settings']>): ReactElement {
  const { home } = useCampaign();
  const count = Object.keys(figuresOf(settings)).length;
  return (
    <div className="grid justify-items-start gap-3">
      <p className="text-soft">The guide leaves creatures, prices and DCs to other books.</p>
      <p>
        {count === 0
          ? 'Every figure here is ours, and you can put your own in its place.'
          : `${counted(count, 'figure is', 'figures are')} yours, and the rest are ours.`}
      </p>
      <Link href={`${home}/house-values`} prefetch={false} className={buttonLook()}>
        Open House values
      </Link>
    </div>
  );
}
