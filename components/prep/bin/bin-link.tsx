'use client';

import { Trash2 } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { buttonLook } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';

export function BinLink(): ReactElement {
  return (
    <Link href={`${useCampaign().home}/bin`} className={buttonLook()}>
      <Trash2 aria-hidden size={15} />
      Bin
    </Link>
  );
}
