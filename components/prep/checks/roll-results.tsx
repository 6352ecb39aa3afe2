import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import { PhraseText } from '@/components/table/event-text';
import { Chip } from '@/components/ui/chip';
import { plainText, type GameEvent } from '@/lib/engine/events';

/** Who passed, who failed and what was applied, as the log tells it. */
export function RollResults(props: { title: string; events: GameEvent[] }): ReactElement {
  return (
    <div>
      <h3 className="label">{props.title}</h3>
      <ul className="divide-y">
        {props.events.map((event, index) => (
          <li key={index} className="flex flex-wrap items-center gap-x-2 py-1.5 wrap-anywhere">
            <Told event={event} />
            <span className="text-soft text-[13px] tabular-nums">{event.working?.join(' · ')}</span>
          </li>
        ))}
      </ul>
    </div>
  );
}

function Told({ event: { text, outcome } }: { event: GameEvent }): ReactElement {
  if (!outcome)
    return (
      <span className="grow">
        <PhraseText phrase={text} />
      </span>
    );
  const roller = text.filter(
    (part) => typeof part !== 'string' && part.actorId === outcome.actorId,
  );
  const Icon = outcome.passed ? Check : X;
  return (
    <span className="grow">
      <b className="mr-1">{plainText(roller)}</b>{' '}
      <Chip tone={outcome.passed ? 'green' : 'red'}>
        <Icon aria-hidden size={12} />
        {outcome.passed ? 'passes' : 'fails'}
      </Chip>
    </span>
  );
}
