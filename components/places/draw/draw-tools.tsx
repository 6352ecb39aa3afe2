'use client';

import clsx from 'clsx';
import { Eye, Image as Picture, TriangleAlert } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Button } from '@/components/ui/button';
import { Kbd } from '@/components/ui/kbd';
import { roomTitle } from '@/lib/places/site';
import { useDesk } from '../desk';
import { Bar, Choice } from './bar';
import { takeUp, useKit, useKitWhileMounted } from './kit';
import { PictureDialog } from './picture-dialog';
import { SelectionBar } from './selection-bar';
import { TOOLS } from './tools';
import { useIncomingPicture } from './use-incoming-picture';
import { useLevelPicture } from './use-level-picture';
import { useIsOnGrid, useOverlaps } from './use-picture-state';
import { useToolKeys } from './use-tool-keys';

const NOTE_LOOK = 'bg-panel/95 flex max-w-full gap-1.5 rounded-md px-2 py-1 text-xs';

function Hint(): ReactElement {
  const { site } = useDesk();
  const { tool, fromId } = useKit();
  const from = site.room(fromId);
  return (
    <p role="status" className={clsx(NOTE_LOOK, 'text-soft')}>
      {from
        ? `From room ${from.key}: click any bends, then the other room. It may be on another level.`
        : TOOLS.find((face) => face.tool === tool)?.hint}
    </p>
  );
}

function OverlapWarning(): ReactNode {
  const [first, ...more] = useOverlaps();
  const harm = useIsOnGrid()
    ? 'Their walls cross, on the players’ map too.'
    : 'While either is hidden, the players see a hole in the other.';
  if (!first) return null;
  return (
    <p role="status" className={clsx(NOTE_LOOK, 'text-red wrap-anywhere')}>
      <TriangleAlert aria-hidden size={14} className="mt-px shrink-0" />
      {first.map(roomTitle).join(' overlaps ')}
      {more.length > 0 && ', and others overlap too'}. {harm}
    </p>
  );
}

export function DrawTools(): ReactElement {
  const { tool } = useKit();
  const picture = useLevelPicture();
  const isOver = useIncomingPicture(picture);
  const isOnGrid = useIsOnGrid();
  const [isPictureOpen, setPictureOpen] = useState(false);
  useKitWhileMounted();
  useToolKeys();

  return (
    <div
      className={clsx(
        'pointer-events-none absolute inset-0 flex flex-col items-start gap-1.5 p-2 print:hidden',
        isOver && 'outline-amber outline-2 -outline-offset-4 outline-dashed',
      )}
    >
      <Bar aria-label="Drawing tools" className="gap-0.5!">
        {TOOLS.map(({ tool: each, name, icon: Icon, hotkey }) => (
          <Choice key={each} isChosen={each === tool} onClick={() => takeUp(each)}>
            <Icon aria-hidden size={14} />
            {name}
            <Kbd>{hotkey}</Kbd>
          </Choice>
        ))}
        <span aria-hidden className="mx-1 h-5 border-l" />
        <Button tone="quiet" icon={Picture} onClick={() => setPictureOpen(true)}>
          {picture.adding ? 'Adding…' : 'Picture'}
        </Button>
      </Bar>
      <Hint />
      <span className="grow" />
      <OverlapWarning />
      {picture.map && !picture.players && (
        <p className={clsx(NOTE_LOOK, 'text-teal')}>
          <Eye aria-hidden size={14} className="mt-px shrink-0" />
          Painted keys and secret doors reach the players, unless you add a players’ version.
        </p>
      )}
      {/* The map's zoom buttons have the corner. */}
      <div className="flex max-w-[calc(100%-6rem)] empty:hidden">
        <SelectionBar isOnGrid={isOnGrid} />
      </div>
      {isPictureOpen && <PictureDialog picture={picture} onClose={() => setPictureOpen(false)} />}
    </div>
  );
}
