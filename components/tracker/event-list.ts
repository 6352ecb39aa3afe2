import type { GameEvent } from '@/lib/engine/events';

/** The events worth telling. One that carries on from the last does not repeat its working. */
export function withoutRepeats(events: readonly GameEvent[]): GameEvent[] {
  const told = events.filter(({ quiet }) => !quiet);
  return told.map((event, place) => {
    const before = told[place - 1]?.working ?? [];
    const { working = [] } = event;
    const carriesOn =
      working.length > before.length && before.every((step, index) => step === working[index]);
    return carriesOn ? { ...event, working: working.slice(before.length) } : event;
  });
}
