'use client';

import { FileInput } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { buttonLook } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';

export function ImportLink({ what }: { what: string }): ReactElement {
  return (
    <Link
      href={`${useCampaign().home}/import`}
      aria-label={`Import ${what}`}
      className={buttonLook('quiet')}
    >
      <FileInput aria-hidden size={14} />
      Import
    </Link>
  );
}
