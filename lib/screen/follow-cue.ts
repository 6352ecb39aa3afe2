import type { ScreenCue } from '@/lib/engine/play';
import type { Subject } from './showing';

/** What is on show once a command has had its say. */
export function followCue(subject: Subject, cue: ScreenCue | null): Subject {
  const isOnShownMap =
    subject.kind === 'map' && cue?.kind === 'fight' && cue.siteId === subject.siteId;
  // The map stays up, turns to the party, and gains the order as a strip.
  if (isOnShownMap) return { ...subject, withParty: true, roomId: undefined };
  if (cue?.kind === 'newNight') {
    const isLastWeeks = subject.kind === 'reward' || subject.kind === 'homecoming';
    return isLastWeeks ? { kind: 'party' } : subject;
  }
  if (cue?.kind !== 'played') return cue ?? subject;
  const journey = subject.kind === 'journey' ? subject : undefined;
  // With nothing to tell, only stale spoils give way: a fight or a picture is still wanted.
  if (!cue.receiptId && !cue.attempted && !journey && subject.kind !== 'reward') return subject;
  return {
    kind: 'journey',
    // A riddle stays up through its own attempts, and goes when play moves on.
    pointId: journey?.pointId === cue.pointId ? cue.pointId : undefined,
    attempted: cue.attempted,
    // An earlier prize would read as this attempt's.
    receiptId: cue.receiptId ?? (cue.attempted ? undefined : journey?.receiptId),
  };
}
