import type { ReactElement } from 'react';
import type { GameEvent, Phrase } from '@/lib/engine/events';

export function PhraseText({ phrase }: { phrase: Phrase }): ReactElement {
  return (
    <>
      {phrase.map((part, index) =>
        typeof part === 'string' ? part : <b key={index}>{part.strong}</b>,
      )}
    </>
  );
}

/** What happened, and then the working. */
export function EventText({ event }: { event: GameEvent }): ReactElement {
  return (
    <>
      <PhraseText phrase={event.text} />
      {event.working?.map((step, index) => (
        <span key={index} className="text-soft tabular-nums">
          {' · '}
          {step}
        </span>
      ))}
    </>
  );
}
