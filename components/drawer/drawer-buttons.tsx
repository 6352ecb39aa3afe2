'use client';

import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { useRecords } from '@/lib/client/prep';
import { useStore } from '@/lib/client/store';
import { sortFacts } from '@/lib/prep/facts/lists';
import { drawerShown, jotNote, toggleDrawer } from './open-drawer';
import { useNightInView, useProgress } from './use-story';

/** The footer's ways to the drawer and to a new note. */
export function DrawerButtons(): ReactElement {
  const isOpen = useStore(drawerShown) !== null;
  const facts = useRecords('fact') ?? [];
  const sessions = useRecords('session') ?? [];
  const { left } = sortFacts(facts, sessions, useNightInView(), useProgress());
  return (
    <>
      <Button tone="quiet" hotkey="m" title="Jot a note" onClick={() => jotNote()}>
        Note
      </Button>
      <Button
        tone="quiet"
        hotkey="f"
        title="Facts, threads and notes"
        aria-expanded={isOpen}
        onClick={() => toggleDrawer(facts.length === 0)}
        className="aria-expanded:bg-raised aria-expanded:text-ink"
      >
        Facts{' '}
        {left.length > 0 && (
          <b className="text-ink tabular-nums">
            {left.length} <span className="sr-only">left</span>
          </b>
        )}
      </Button>
    </>
  );
}
