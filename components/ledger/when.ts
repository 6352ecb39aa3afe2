export function timeOf(at: number): string {
  return new Date(at).toLocaleTimeString('en-GB', { hour: '2-digit', minute: '2-digit' });
}

export function dateOf(at: number): string {
  return new Date(at).toLocaleDateString('en-GB', {
    day: 'numeric',
    month: 'short',
    year: 'numeric',
  });
}

const ONE_NIGHT_MS = 20 * 60 * 60 * 1000;

/** The time, for as long as that cannot be mistaken for another day's. Then the date. */
export function whenOf(at: number): string {
  return Date.now() - at < ONE_NIGHT_MS ? timeOf(at) : dateOf(at);
}
