import type { Outcome, PlanRequest, Progress, WorkerMessage } from './messages';

const NO_WORKER = 'The readers could not be loaded. Check that Tablewright is still running.';

/** Reading never yields, so the only way to stop it is to end its worker. */
export function planInWorker(
  request: PlanRequest,
  signal: AbortSignal,
  onProgress?: (progress: Progress) => void,
): Promise<Outcome> {
  signal.throwIfAborted();
  const worker = new Worker(new URL('./plan.worker.ts', import.meta.url), { type: 'module' });
  return new Promise<Outcome>((resolve, reject) => {
    signal.addEventListener('abort', () => reject(signal.reason));
    worker.addEventListener('error', () => reject(new Error(NO_WORKER)));
    worker.addEventListener('message', ({ data }: MessageEvent<WorkerMessage>) => {
      if ('isReady' in data) worker.postMessage(request);
      else if ('progress' in data) onProgress?.(data.progress);
      else if ('outcome' in data) resolve(data.outcome);
      else reject(new Error(data.problem));
    });
  }).finally(() => worker.terminate());
}
