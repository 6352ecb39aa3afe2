'use client';

import Link from 'next/link';
import type { ReactElement } from 'react';
import { buttonLook } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';

export function AfterDefeat(): ReactElement {
  const { home } = useCampaign();
  return (
    <Link href={`${home}/town?at=temple`} className={`${buttonLook('go')} justify-self-start`}>
      Carry them to the Temple
    </Link>
  );
}
