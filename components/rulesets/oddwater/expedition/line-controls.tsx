'use client';

import type { ReactElement, ReactNode } from 'react';
import type { Table } from '@/lib/engine/actors';
import { whyUnplayable } from '@/lib/rulesets/oddwater/atlas/book';
import { runUnderWay } from '@/lib/rulesets/oddwater/company';
import { barsToPlay, isSettled } from '@/lib/rulesets/oddwater/expedition/progress';
import { wayTo } from '@/lib/rulesets/oddwater/expedition/ways';
import { ActButton } from './act-button';
import { EnterBookButton } from './enter-book-button';
import { WayButton } from './travel-button';
import type { Line } from './use-line';
import { useOrder } from './use-order';

function isInPlay({ isPreview, progress }: Line): boolean {
  return !isPreview && !isSettled(progress);
}

/** Why it cannot be played just now. Nothing need be said of one that is settled or only looked at. */
export function barsOf(table: Table, line: Line): string[] {
  const { book, location, interaction, outlook } = line;
  if (!isInPlay(line)) return [];
  if (outlook) return barsToPlay(outlook, location, interaction);
  const out = runUnderWay(table);
  return [whyUnplayable(book) ?? `The Company is ${out ? `out in ${out.name}` : 'in Town'}.`];
}

export function canPlay(line: Line): boolean {
  return (
    isInPlay(line) && line.outlook !== undefined && barsOf(line.outlook.table, line).length === 0
  );
}

/** Players may skip a conversation. Anything else that bars the way takes the GM's ruling. */
export function SkipButton({ line }: { line: Line }): ReactElement | null {
  const give = useOrder();
  const { spot, progress, interaction } = line;
  const overrule = interaction.kind !== 'conversation';
  if (progress !== 'open' || (overrule && !interaction.required)) return null;
  return (
    <ActButton
      tone="quiet"
      title="It pays nothing, and no longer bars the way"
      act={() => give({ type: 'skip', spot, overrule })}
    >
      {overrule ? 'Skip by ruling' : 'Skip'}
    </ActButton>
  );
}

interface LineControlsProps {
  line: Line;
  /** Plays it in spite of what bars it. Left out, there is nothing to overrule. */
  onOverrule?(): unknown;
  /** Its buttons, for when nothing bars it. */
  children: ReactNode;
}

/** An interaction's own buttons, or else the next step toward playing it. */
export function LineControls({ line, onOverrule, children }: LineControlsProps): ReactNode {
  const { book, location, outlook } = line;
  if (!isInPlay(line)) return null;
  if (!outlook) return <EnterBookButton book={book} />;
  if (canPlay(line)) return children;
  const way = outlook.here.id === location.id ? undefined : wayTo(outlook, location);
  return (
    <>
      {onOverrule && (
        <ActButton title="Play it now, all the same" act={onOverrule}>
          Overrule
        </ActButton>
      )}
      {way?.bars.length === 0 && <WayButton way={way} />}
    </>
  );
}
