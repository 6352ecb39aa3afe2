import type { Finding } from '@/lib/prep/readiness/finding';

export type { Finding };

const NONE: Finding[] = [];

/** The open findings on one record. A `span` is in the record's Markdown as last saved. */
export function useFindings(_recordId: string): Finding[] {
  return NONE;
}
