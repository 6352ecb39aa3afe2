import { useEffect, useState } from 'react';
import type { PublicView, Snapshot } from '@/lib/screen/public-view';
import { listen, type StreamStatus } from './live-stream';

export type { StreamStatus };

/** A player's live view. `first` is the snapshot that came with the page. */
export function useScreenView(
  streamUrl: string,
  first: Snapshot,
): { view: PublicView; status: StreamStatus } {
  const [view, setView] = useState(first.view);
  const [status, setStatus] = useState<StreamStatus>('live');

  useEffect(() => {
    let latest = first.sequence;
    const stop = listen<Snapshot>(streamUrl, {
      onMessage(snapshot) {
        if (snapshot.sequence <= latest) return;
        latest = snapshot.sequence;
        setView(snapshot.view);
      },
      onStatus(now) {
        // A server restored from a backup counts from lower, so each connection starts afresh.
        if (now === 'live') latest = -1;
        if (now === 'refused') stop();
        setStatus(now);
      },
    });
    return stop;
  }, [streamUrl, first.sequence]);

  return { view, status };
}
