'use client';

import { useEffect, useState, type ReactElement } from 'react';
import { Doorway } from '@/components/account/doorway';
import { Button } from '@/components/ui/button';
import { api, serversReason, type ApiError } from '@/lib/client/api';

/** Next tells the browser nothing of why a page failed, so the server is asked how it is. */
function useIsDatabaseDown(): boolean {
  const [isDown, setIsDown] = useState(false);
  useEffect(() => {
    api('/api/health').catch((error: ApiError) => setIsDown(serversReason(error) !== undefined));
  }, []);
  return isDown;
}

export default function PageFailed(): ReactElement {
  const cause = useIsDatabaseDown()
    ? 'The server cannot reach its database just now.'
    : 'Something went wrong while showing it.';
  return (
    <Doorway title="This page stumbled" lead={`${cause} Everything that was saved is still there.`}>
      <Button tone="go" className="justify-self-center" onClick={() => window.location.reload()}>
        Reload the page
      </Button>
    </Doorway>
  );
}
