'use client';

import { ChevronLeft, ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { EventText } from '@/components/table/event-text';
import { IconButton } from '@/components/ui/button';
import { useFightLog } from '@/lib/client/use-fight-log';
import { useHotkeys } from '@/lib/client/use-hotkeys';
import type { LogEntry } from '@/lib/engine/log';
import { withoutRepeats } from './event-list';
import { summarise } from './event-summary';

/** More than this, with their working, would push the last out of sight. */
const MOST_WITH_WORKING = 5;

function Detail({ entry }: { entry: LogEntry }): ReactElement {
  const time = new Date(entry.at).toLocaleTimeString([], { hour: '2-digit', minute: '2-digit' });
  return (
    <div tabIndex={0} className="grid max-h-48 min-w-0 grow gap-1 overflow-y-auto wrap-anywhere">
      <p className="label">{time}</p>
      {entry.events.map((event, index) => (
        <p key={index}>
          <EventText event={event} />
        </p>
      ))}
    </div>
  );
}

function InShort({ entry }: { entry: LogEntry }): ReactElement {
  const told = withoutRepeats(entry.events);
  const isLong = told.length > MOST_WITH_WORKING;
  const lines = isLong ? summarise(told) : told;
  return (
    <span className="grid max-h-44 gap-0.5">
      {lines.map((event, index) => (
        <span key={index}>
          <EventText event={event} />
          {isLong && index === 0 && !event.working && (
            <span className="text-soft"> · click for the working</span>
          )}
        </span>
      ))}
    </span>
  );
}

/** The latest event, in short. Browsing shows each in full, and never advances play. */
export function EventLine({ fightId }: { fightId: string }): ReactElement {
  const { entries, hasEarlier, loadEarlier } = useFightLog(fightId);
  const latest = entries.at(-1);
  // Browsing lapses by itself when something new happens.
  const [browsing, setBrowsing] = useState<{ revision: number; since: number } | null>(null);
  const revision = browsing?.since === latest?.revision ? browsing?.revision : undefined;
  const place =
    revision === undefined ? -1 : entries.findIndex((entry) => entry.revision === revision);
  const opened = entries[place];
  const previous = entries[(opened ? place : entries.length - 1) - 1];

  function open(entry: LogEntry | undefined): void {
    setBrowsing(entry && latest ? { revision: entry.revision, since: latest.revision } : null);
  }

  async function goEarlier(): Promise<void> {
    const entry = previous ?? (hasEarlier ? (await loadEarlier()).at(-1) : undefined);
    if (entry) open(entry);
  }

  const goLater = (): void => open(opened && entries[place + 1]);
  useHotkeys({ ArrowLeft: () => void goEarlier(), ArrowRight: goLater });

  return (
    <section aria-label="Latest event" className="card flex items-end gap-2 px-2! py-2!">
      <IconButton
        icon={ChevronLeft}
        label="Earlier event"
        disabled={!previous && !hasEarlier}
        onClick={goEarlier}
      />
      {opened ? (
        <Detail entry={opened} />
      ) : (
        <button
          type="button"
          title="Show in full"
          className="min-h-7 min-w-0 grow overflow-y-auto text-left"
          onClick={() => open(latest)}
        >
          <span aria-live="polite" className="block wrap-anywhere">
            {latest ? <InShort entry={latest} /> : 'Nothing has happened here lately.'}
          </span>
        </button>
      )}
      <IconButton icon={ChevronRight} label="Later event" disabled={!opened} onClick={goLater} />
    </section>
  );
}
