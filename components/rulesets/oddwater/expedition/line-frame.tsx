'use client';

import clsx from 'clsx';
import {
  Check,
  ChevronDown,
  Dices,
  Footprints,
  Gem,
  MessageCircle,
  Puzzle,
  Search,
  DoorOpen,
  Sparkles,
  Swords,
  Tent,
  type LucideIcon,
} from 'lucide-react';
import { useEffect, useRef, useState, type ReactElement, type ReactNode } from 'react';
import { DiceText } from '@/components/table/rollable';
import { Chip } from '@/components/ui/chip';
import { KIND_NAMES, type Kind } from '@/lib/rulesets/oddwater/atlas/interaction';
import { isSettled } from '@/lib/rulesets/oddwater/expedition/progress';
import { Reasons } from './reasons';
import { ShowTextButton } from './show-text-button';
import type { Line } from './use-line';

export const ICONS: Record<Kind, LucideIcon> = {
  combat: Swords,
  challenge: Dices,
  puzzle: Puzzle,
  treasure: Gem,
  conversation: MessageCircle,
  event: Sparkles,
  discovery: Search,
  camp: Tent,
  passage: DoorOpen,
  travel: Footprints,
};

interface LineFrameProps {
  line: Line;
  /** What has come of it, as a chip. */
  standing?: ReactNode;
  controls?: ReactNode;
  /** Why it cannot be played just now. */
  bars?: readonly string[];
  /** Its figures, under its text. */
  children?: ReactNode;
}

function Marks({ line }: { line: Line }): ReactElement | null {
  const { progress, interaction } = line;
  if (progress === 'skipped') return <Chip>Skipped</Chip>;
  if (progress === 'late')
    return <Chip title="It bars no way, and pays only by a ruling">Added later</Chip>;
  return progress === 'open' && interaction.required ? <Chip tone="amber">Required</Chip> : null;
}

/** What every kind of interaction has: its name, how it stands, its text and its buttons. */
export function LineFrame({
  line,
  standing,
  controls,
  bars = [],
  children,
}: LineFrameProps): ReactElement {
  const { label, interaction, progress, isCompact } = line;
  const { name, kind, text, required } = interaction;
  const [isUnfolded, setUnfolded] = useState(false);
  const isOver = isSettled(progress);
  const place = line.outlook?.run.place;
  // What has just been played is what the GM is reading out.
  const isStoodBy = place?.location === line.spot.location && place.at === interaction.id;
  const folds = text !== '' && (isCompact || isOver) && !isStoodBy;
  const Icon = progress === 'done' ? Check : ICONS[kind];
  const isAwaited = required && progress === 'open';
  const frame = useRef<HTMLDivElement>(null);
  // On arrival the location's own text comes first. After that, the page follows play.
  const isFollowed = Boolean(
    line.emphasis?.isNext &&
    line.run?.dealings.some(({ location }) => location === line.spot.location),
  );
  useEffect(() => {
    if (isFollowed) frame.current?.scrollIntoView({ block: 'nearest' });
  }, [isFollowed]);

  return (
    <div
      ref={frame}
      role="group"
      aria-label={label}
      className={clsx(
        'grid scroll-my-8 break-inside-avoid grid-cols-1 gap-1 font-sans text-sm wrap-anywhere',
        isCompact ? 'border-b pb-1.5' : 'rounded-[10px] border px-3.5 py-2',
        !isCompact && !isOver && 'bg-panel',
        !isCompact && isAwaited && 'border-amber/50',
      )}
    >
      <div className="flex min-h-7 flex-wrap items-center justify-end gap-x-2 gap-y-1 print:min-h-0">
        <div className="flex min-w-40 flex-1 flex-wrap items-center gap-x-2 gap-y-0.5">
          <span className="min-w-0">
            <Icon
              aria-hidden
              size={15}
              className={clsx(
                'mr-2 inline align-[-2px]',
                progress === 'done' ? 'text-green' : 'text-faint',
              )}
            />
            <b className={clsx(isOver && 'text-soft')}>{name}</b>{' '}
            <span className="text-faint ml-0.5 text-[13px] whitespace-nowrap">
              {KIND_NAMES[kind].toLowerCase()}
            </span>
          </span>
          <Marks line={line} />
          {standing}
        </div>
        <div className="flex flex-wrap items-center justify-end gap-1.5 empty:hidden print:hidden">
          <ShowTextButton line={line} />
          {controls}
        </div>
      </div>
      {text && (
        <div className="relative flex items-start gap-1">
          <p
            className={clsx(
              'font-spoken min-w-0 grow leading-normal',
              folds && (isCompact || !isUnfolded) ? 'text-soft text-[13px]' : 'text-[14.5px]',
              folds && !isUnfolded && 'not-print:line-clamp-1',
            )}
          >
            <DiceText text={text} label={name} />
          </p>
          {folds && (
            <button
              type="button"
              aria-label={`The whole text of ${label}`}
              aria-expanded={isUnfolded}
              title={isUnfolded ? 'Fold the text' : 'Show the whole text'}
              onClick={() => setUnfolded(!isUnfolded)}
              className={clsx(
                'text-faint hover:text-ink hover:bg-raised -my-0.5 grid size-6 shrink-0 place-content-center rounded-md aria-expanded:rotate-180 print:hidden',
                // A click anywhere on a settled line unfolds it. An open one keeps its dice in reach.
                isOver && !isUnfolded && 'after:absolute after:inset-0',
              )}
            >
              <ChevronDown aria-hidden size={14} />
            </button>
          )}
        </div>
      )}
      {children}
      <Reasons bars={bars} />
    </div>
  );
}

/** A line of small print under the text. */
export function Figures({ children }: { children: ReactNode }): ReactElement {
  return <p className="text-soft text-[13px] leading-snug tabular-nums">{children}</p>;
}
