import { setImmediate } from 'node:timers/promises';
import { paced, type Steps } from '@/lib/formats/steps';
import { now } from '../clock';

/** SQLite answers without leaving the event loop's turn, so awaiting a query lets no request in. */
export function rest(): Promise<void> {
  return setImmediate();
}

/** Does long work a little at a time, so that a running fight's commands get through. */
export function inTurns<Result>(
  steps: Steps<Result>,
  onProgress?: (done: number) => void,
): Promise<Result> {
  return paced(steps, {
    now,
    rest(done) {
      onProgress?.(done);
      return rest();
    },
  });
}
