'use client';

import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { isOnPlainText } from '@/components/ui/plain-click';
import { useTable } from '@/lib/client/use-table';
import { SHEET_SLOTS } from '@/lib/prep/markdown';
import { slotOf } from '@/lib/rulesets/oddwater/atlas/excerpts';
import { InteractionLine } from '../expedition/interaction-line';
import { useLine, type Line, type LineProps } from '../expedition/use-line';
import { FoldButton } from './fold-button';
import { Gist } from './gist';
import { ProgressChip } from './progress-chip';

interface SummaryProps {
  line: Line;
  /** Its location's name, where the line above does not give it. */
  place: string | null;
  isOpen: boolean;
  onToggle(): void;
}

function Brief({ line }: { line: Line }): ReactElement {
  const { name, required } = line.interaction;
  const isAhead = line.progress === 'open';
  return (
    <>
      <span className="*:mr-1.5">
        <b className={clsx(isAhead && 'text-ink')}>{name}</b>
        {isAhead && required && <Chip>Required</Chip>}
        <ProgressChip line={line} />
      </span>{' '}
      {isAhead && <Gist line={line} />}
    </>
  );
}

function Summary({ line, place, isOpen, onToggle }: SummaryProps): ReactElement {
  const { label, interaction } = line;
  const isInWords = slotOf(interaction) === SHEET_SLOTS.scenes;
  return (
    <div
      role={isOpen ? undefined : 'group'}
      aria-label={isOpen ? undefined : label}
      onClick={(event) => isOnPlainText(event) && onToggle()}
      className="flex cursor-pointer items-start gap-[9px] print:hidden"
    >
      <FoldButton name={label} isOpen={isOpen} onClick={onToggle} />
      <p className={clsx('text-soft min-w-0 grow', isInWords && 'truncate')}>
        {isOpen ? `At ${line.location.name}` : <Brief line={line} />}
      </p>
      {place && !isOpen && (
        <span className="text-faint max-w-36 shrink-0 truncate text-xs leading-5">{place}</span>
      )}
    </div>
  );
}

/**
 * Where the Company is, it is a card to play from. Anywhere else it folds to a line, so that a
 * night of several locations still reads at a glance. Paper has it whole.
 */
export function PlacedInteraction({
  isFirst,
  ...props
}: LineProps & { isFirst: boolean }): ReactElement {
  const line = useLine(props);
  const { fights } = useTable().state;
  const [isUnfolded, setUnfolded] = useState(false);
  const { location, interaction, outlook, dealing } = line;
  const isLive =
    outlook?.here.id === location.id || fights.some(({ id }) => id === dealing?.fightId);
  const isOpen = isLive || isUnfolded;
  const isUnderHeading = !isFirst && slotOf(interaction) === SHEET_SLOTS.scenes;
  const place = isUnderHeading ? null : location.name;
  return (
    <div
      className={clsx(
        'grid break-inside-avoid grid-cols-1 gap-1 font-sans text-sm wrap-anywhere print:gap-0',
        isUnderHeading && 'pl-[26px] print:pl-0',
      )}
    >
      {!isLive && (
        <Summary
          line={line}
          place={place}
          isOpen={isOpen}
          onToggle={() => setUnfolded(!isUnfolded)}
        />
      )}
      {isFirst && <p className="text-faint hidden text-xs print:block">{location.name}</p>}
      <div
        className={
          isOpen
            ? 'not-print:bg-panel rounded-[10px] not-print:border not-print:px-3.5 not-print:py-1.5 not-print:*:border-0 not-print:*:pb-0.5'
            : 'hidden print:block'
        }
      >
        <InteractionLine {...props} isCompact />
      </div>
    </div>
  );
}
