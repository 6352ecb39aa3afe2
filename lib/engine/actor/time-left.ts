import { SPANS } from '@/lib/places/clock';
import { counted } from '../words';

const UNITS = [
  { name: 'day', short: 'd', each: SPANS.day },
  { name: 'hour', short: 'h', each: SPANS.hour },
  { name: 'minute', short: 'min', each: 1 },
];

function partsOf(minutes: number): { name: string; short: string; count: number }[] {
  let rest = minutes;
  return UNITS.flatMap(({ name, short, each }) => {
    const count = Math.floor(rest / each);
    rest %= each;
    return count > 0 ? { name, short, count } : [];
  });
}

/** "1 hour 20 minutes". It never speaks of turns, which a fight has too. */
export function spanInWords(minutes: number): string {
  return partsOf(minutes)
    .map(({ name, count }) => counted(count, name))
    .join(' ');
}

/** "1 h 20 min", for a chip, which has room for the two largest units. */
export function spanInBrief(minutes: number): string {
  return partsOf(minutes)
    .slice(0, 2)
    .map(({ short, count }) => `${count} ${short}`)
    .join(' ');
}
