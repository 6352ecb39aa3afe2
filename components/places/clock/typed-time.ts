import type { TimeOfDay } from '@/lib/places/clock';

type Time = Omit<TimeOfDay, 'day'>;

export function timeText({ hour, minute }: Time): string {
  return [hour, minute].map((figure) => String(figure).padStart(2, '0')).join(':');
}

/** Reads "14:30", "1430", "14" and "2.30 pm". Null for anything that is no time of day. */
export function readTime(typed: string): Time | null {
  const match = /^(\d{1,2})(?:[:.]?(\d\d))?\s*(am|pm)?$/.exec(typed.trim().toLowerCase());
  if (!match) return null;
  const [, hours, minutes = '0', half] = match;
  const [hour, minute] = [Number(hours), Number(minutes)];
  if (minute > 59) return null;
  if (!half) return hour > 23 ? null : { hour, minute };
  if (hour < 1 || hour > 12) return null;
  return { hour: (hour % 12) + (half === 'pm' ? 12 : 0), minute };
}
