import type { Snapshot } from '@/lib/screen/public-view';
import { StreamClient } from './stream-client';
import type { TableClient } from './table-client';

export async function screenStreamPath(table: TableClient): Promise<string> {
  return `/api${(await table.readLink()).path}/stream`;
}

/** A players' screen, which notes anything that comes out of order. */
export class ScreenClient {
  latest?: Snapshot;
  /** Views that were no newer than the one before. */
  outOfOrder = 0;
  /** Views that were passed over, as they may be when a screen has to catch up. */
  skipped = 0;
  onView?: (snapshot: Snapshot) => void;
  readonly stream: StreamClient<Snapshot>;

  constructor(url: string) {
    this.stream = new StreamClient(url, (snapshot, isGreeting) => this.see(snapshot, isGreeting));
  }

  private see(snapshot: Snapshot, isGreeting: boolean): void {
    const step = this.latest ? snapshot.sequence - this.latest.sequence : 1;
    // A screen that reconnects may be greeted with the view that it has.
    if (step < (isGreeting ? 0 : 1)) this.outOfOrder += 1;
    if (step > 1) this.skipped += step - 1;
    this.latest = snapshot;
    this.onView?.(snapshot);
  }
}
