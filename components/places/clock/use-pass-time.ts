import { notify } from '@/lib/client/notices';
import { useSend } from '@/lib/client/use-table';
import { plainText } from '@/lib/engine/events';
import type { Span } from '@/lib/places/clock';

export const PASSINGS: { span: Span; words: string }[] = [
  { span: 'turn', words: 'Pass a turn (10 minutes)' },
  { span: 'hour', words: 'Pass an hour' },
  { span: 'day', words: 'Pass a day' },
  { span: 'week', words: 'Pass a week' },
];

const MOST_TOLD = 4;

/** For any page: whatever the time brings about in a site is told in a notice. */
export function usePassTime(): (span: Span, count?: number) => Promise<void> {
  const send = useSend();
  return async (span, count) => {
    const result = await send({ type: 'clock.pass', span, count });
    if (!result.ok) return;
    // The first event is the new time, which the clock shows.
    const news = result.entry.events.slice(1).filter(({ quiet }) => !quiet);
    const latest = news.slice(-MOST_TOLD).map(({ text }) => `${plainText(text)}.`);
    if (latest.length > 0) notify(latest.join(' '), 'done');
  };
}
