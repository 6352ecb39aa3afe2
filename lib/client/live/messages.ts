import type { StreamStatus } from './connect';

/** What passes between a tab and the worker that holds its stream. One port serves one stream. */

export type TabMessage = { type: 'join'; url: string } | { type: 'here' } | { type: 'leave' };

export type WorkerMessage =
  | { type: 'data'; data: unknown }
  | { type: 'status'; status: StreamStatus }
  | { type: 'rollCall' }
  /** The tab stopped answering. One that was only frozen reads this on waking, and joins again. */
  | { type: 'dropped' };

export const ROLL_CALL_MS = 5000;
