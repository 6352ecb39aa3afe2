'use client';

import { useEffect, useEffectEvent, type ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import { newRecordId, useRecords } from '@/lib/client/prep';
import { notify } from '@/lib/client/notices';
import { capitalised, sameName } from '@/lib/engine/words';
import type { Passage } from '@/lib/prep/adventure/passage';
import { recordFromWords, type MadeRecord } from '@/lib/prep/adventure/selection';
import { useHost } from '../editor/text-host';
import { useSessionInView } from '../page/page-context';
import { ALL_KINDS, KINDS, type Kind } from '../proposals/kinds';
import { useReader } from '../proposals/use-reader';
import { UnderSelection } from './under-selection';

interface SelectionBarProps {
  range: Range;
  passage: Passage;
  /** Left out where the words are in a box already. */
  onBox?(): void;
  /** Returns false if it was refused. An NPC whom the campaign has already is not new. */
  onRecord(record: MadeRecord, isNew: boolean): boolean;
}

function whatWasMade(record: MadeRecord, isNew: boolean): string {
  if (!isNew) return `${record.name} is an NPC already, and now stands here too.`;
  const made = `Made the ${KINDS[record.kind].noun} “${record.name}”.`;
  if (record.kind === 'fight' && record.roster.length === 0) {
    return `${made} No creature was named, so its roster is empty.`;
  }
  const hasNoDc =
    record.kind === 'check' && !(record.attempt ?? record.springs ?? record.save ?? record.passive);
  return hasNoDc ? `${made} No DC was named, so give it one.` : made;
}

/** Stands by selected words, and makes something of them in one press. */
export function SelectionBar({ range, passage, onBox, onRecord }: SelectionBarProps): ReactElement {
  const hasScenes = useHost().slotNames !== undefined;
  const sessionId = useSessionInView()?.id;
  const reader = useReader();
  const npcs = useRecords('npc');
  const kinds = ALL_KINDS.filter(
    (kind) => (kind !== 'scene' || hasScenes) && (kind !== 'readAloud' || onBox),
  );

  function make(kind: Kind): void {
    if (kind === 'readAloud') return onBox?.();
    if (!reader || !npcs) return;
    const record = recordFromWords(kind, passage, reader, { id: newRecordId(), sessionId });
    const known = kind === 'npc' ? npcs.find(({ name }) => sameName(name, record.name)) : undefined;
    if (onRecord(known ?? record, !known)) notify(whatWasMade(known ?? record, !known), 'done');
  }

  const onKey = useEffectEvent((event: KeyboardEvent) => {
    const kind = kinds.find((each) => event.code === `Digit${ALL_KINDS.indexOf(each) + 1}`);
    if (!kind || !event.altKey || !event.shiftKey) return;
    event.preventDefault();
    make(kind);
  });
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('keydown', (event) => onKey(event), {
      capture: true,
      signal: listening.signal,
    });
    return () => listening.abort();
  }, []);

  return (
    <UnderSelection range={range} label="Make something of the selection">
      {kinds.map((kind) => {
        const { noun, icon } = KINDS[kind];
        const keys = `Alt+Shift+${ALL_KINDS.indexOf(kind) + 1}`;
        return (
          <Button
            key={kind}
            tone="quiet"
            icon={icon}
            disabled={!reader || !npcs}
            aria-label={`Make ${kind === 'npc' ? 'an' : 'a'} ${noun}`}
            aria-keyshortcuts={keys}
            title={keys}
            onClick={() => make(kind)}
            className="px-2!"
          >
            {capitalised(noun)}
          </Button>
        );
      })}
    </UnderSelection>
  );
}
