import type { SiteState } from '@/lib/engine/state/site';
import { counted } from '@/lib/engine/words';
import { timeAt } from '../clock';

/** Older ones stay in the log. */
export const REPORTS_KEPT = 10;

export function nextTurnNumber({ domain }: SiteState): number {
  return (domain.reports[0]?.number ?? 0) + 1;
}

/** "today", "3 days ago", "2 weeks and 1 day ago". Both times are by the campaign's clock. */
export function sinceWords(then: number, now: number): string {
  const days = timeAt(now).day - timeAt(then).day;
  if (days < 0) return 'before the clock was set back';
  if (days <= 1) return days === 0 ? 'today' : 'yesterday';
  const parts = [
    days >= 7 && counted(Math.floor(days / 7), 'week'),
    days % 7 > 0 && counted(days % 7, 'day'),
  ];
  return `${parts.filter(Boolean).join(' and ')} ago`;
}
