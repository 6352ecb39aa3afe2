'use client';

import { ChevronDown, ChevronRight } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { usePanels } from '@/components/rulesets/use-panels';
import { DiceText } from '@/components/table/rollable';
import { Checkbox } from '@/components/ui/field';
import { useCreature } from '@/lib/client/use-library';
import { useReference } from '@/lib/client/use-reference';
import { useSettings } from '@/lib/client/use-settings';
import type { Term } from '@/lib/places/key/named';

function CreatureText({ id }: { id: string }): ReactElement {
  const { StatBlock } = usePanels();
  const creature = useCreature(id);
  return creature ? <StatBlock creature={creature} /> : <p>Looking it up…</p>;
}

function RuleText({ term }: { term: Term }): ReactElement {
  const { ReferenceText } = usePanels();
  const { data: entry, error } = useReference({ kind: term.kind, name: term.name });
  if (!entry) return <p>{error?.message ?? 'Looking it up…'}</p>;
  return (
    <div className="text-soft grid gap-1.5 text-[13px] leading-snug">
      {entry.line && <p className="text-ink">{entry.line}</p>}
      {ReferenceText ? (
        <ReferenceText entry={entry} />
      ) : (
        <p className="whitespace-pre-line">
          <DiceText text={entry.text} label={entry.name} />
        </p>
      )}
    </div>
  );
}

/** A creature or a rule that the key names. It stands open until the GM says that they know it. */
export function TermCard({ term }: { term: Term }): ReactElement {
  const { settings, change } = useSettings();
  const isKnown = Object.hasOwn(settings.knownInKeys, term.key);
  const [wanted, setWanted] = useState<boolean>();
  const isOpen = wanted ?? !isKnown;
  const Chevron = isOpen ? ChevronDown : ChevronRight;

  function mark(known: boolean): void {
    change({ knownInKeys: { [term.key]: known || null } });
    setWanted(undefined);
  }

  return (
    <div
      role="group"
      aria-label={`${term.kind}: ${term.name}`}
      className="bg-panel min-w-0 rounded-lg border px-2.5 py-0.5"
    >
      <div className="flex items-center gap-2">
        <button
          type="button"
          aria-expanded={isOpen}
          onClick={() => setWanted(!isOpen)}
          className="-ml-1 flex min-h-6 min-w-0 grow items-center gap-1 text-left text-[13px]"
        >
          <Chevron aria-hidden size={14} className="text-faint shrink-0" />
          <b className="truncate">{term.name}</b>{' '}
          <span className="text-faint ml-1">{term.kind}</span>
        </button>
        <Checkbox
          checked={isKnown}
          onChange={({ target }) => mark(target.checked)}
          className="text-faint shrink-0 gap-1.5! text-xs"
        >
          I know this
        </Checkbox>
      </div>
      {isOpen && (
        <div className="pt-1 pb-2">
          {term.creatureId ? <CreatureText id={term.creatureId} /> : <RuleText term={term} />}
        </div>
      )}
    </div>
  );
}
