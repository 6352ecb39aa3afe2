import Link from 'next/link';
import type { ReactElement } from 'react';
import { Doorway } from '@/components/account/doorway';
import { buttonLook } from '@/components/ui/button';

export default function NotFound(): ReactElement {
  return (
    <Doorway
      title="Off the edge of the map"
      lead="There is no page at this address. It may have been deleted, or the link may be cut short."
    >
      <Link href="/" className={`${buttonLook('go')} justify-self-center`}>
        Back to your campaigns
      </Link>
    </Doorway>
  );
}
