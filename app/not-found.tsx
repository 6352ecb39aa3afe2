import type { ReactElement } from 'react';
import { Doorway } from '@/components/account/doorway';
import { buttonLook } from '@/components/ui/button';

export default function NotFound(): ReactElement {
  return (
    <Doorway
      title="Off the edge of the map"
      lead="There is no page at this address. It may have been deleted, or the link may be cut short."
    >
      {/* eslint-disable-next-line @next/next/no-html-link-for-pages -- Every page loads this one, a TV's too. */}
      <a href="/" className={`${buttonLook('go')} justify-self-center`}>
        Back to your campaigns
      </a>
    </Doorway>
  );
}
