'use client';

import type { ReactElement } from 'react';
import { Doorway } from '@/components/account/doorway';
import { Button } from '@/components/ui/button';

export default function PageFailed(): ReactElement {
  return (
    <Doorway
      title="This page stumbled"
      lead="Something went wrong while showing it. Everything that was saved is still there."
    >
      <Button tone="go" className="justify-self-center" onClick={() => window.location.reload()}>
        Reload the page
      </Button>
    </Doorway>
  );
}
