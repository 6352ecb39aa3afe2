import { Store } from '@/lib/client/store';
import type { Finding } from '@/lib/prep/readiness/finding';

/** Time enough for another page to open. */
const SOUGHT_FOR_MS = 60_000;

/** The finding that the GM chose in the list, until its mark has shown itself. */
export const sought = new Store<Finding | null>(null);

export function seek(finding: Finding): void {
  sought.set(finding);
  setTimeout(() => sought.get() === finding && sought.set(null), SOUGHT_FOR_MS);
}

export function isSoughtAmong(findings: readonly Finding[]): boolean {
  const wanted = sought.get();
  return findings.some(
    ({ key, recordId, span }) =>
      key === wanted?.key && recordId === wanted.recordId && span?.start === wanted.span?.start,
  );
}
