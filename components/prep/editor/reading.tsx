'use client';

import clsx from 'clsx';
import type { MouseEvent, ReactElement, ReactNode, Ref } from 'react';
import { isOnPlainText } from '@/components/ui/plain-click';
import { partOf } from '@/lib/prep/document/part';
import { isEmptySlot, piecesOf, type Piece } from '@/lib/prep/document/pieces';
import { useBlockKeys } from '../page/block-keys';
import { MarginMark } from '../readiness/margin-mark';
import { ReadingBlock } from './reading-block';
import { ReadingBox } from './reading-box';
import { useHost, type Landing } from './text-host';
import styles from './text.module.css';

interface ReadingProps {
  ref: Ref<HTMLDivElement>;
  markdown: string;
  onOpen(landing: Landing): void;
}

function Placeholder({ slotName }: { slotName?: string }): ReactElement {
  return (
    <p data-blank className="text-faint">
      {useHost().placeholderOf(slotName)}
    </p>
  );
}

/** The block under the pointer, or the one below the gap that it is in. */
function landingOf({ currentTarget, clientX, clientY }: MouseEvent<HTMLElement>): Landing {
  const boxes = [...currentTarget.children].map((block) => block.getBoundingClientRect());
  const found = boxes.findIndex(({ bottom }) => bottom >= clientY);
  const index = found < 0 ? boxes.length - 1 : found;
  const { left, top } = boxes[index]!;
  return { index, point: { x: clientX - left, y: Math.max(clientY - top, 4) } };
}

/** A long text as a live page. It has one child for each top-level node that the editor has. */
export function Reading({ ref, markdown, onOpen }: ReadingProps): ReactElement {
  const host = useHost();
  const { recordId, Slot, Placed } = host;
  const { text, offset } = partOf(markdown, host);
  const pieces = piecesOf(text, host.slotNames);
  const keys = useBlockKeys(pieces.map(({ source }) => source));
  const boxes = pieces.filter(({ content }) => content.type === 'readAloud');

  function onClick(event: MouseEvent<HTMLElement>): void {
    const target = event.target as Element;
    const index = [...event.currentTarget.children].findIndex((block) => block.contains(target));
    if (target.closest('[data-writes-below]')) return onOpen({ index, isBelow: true });
    const isControl = target.closest('label, [data-own-look]');
    if (!isControl && isOnPlainText(event)) onOpen(landingOf(event));
  }

  function draw(piece: Piece, index: number): ReactNode[] {
    const { content, source } = piece;
    const key = keys[index];
    if (content.type === 'stray') return [<div key={key} hidden />];
    if (content.type === 'placed') {
      return [
        <div key={key} data-own-look className="node-placed">
          <Placed id={content.id} />
        </div>,
      ];
    }
    if (content.type === 'slot') {
      const { name, note } = content.slot;
      const heading = (
        <div key={key} data-own-look className="node-slotHeading">
          {Slot && <Slot name={name} note={note} />}
        </div>
      );
      const blank = <Placeholder key={name} slotName={name} />;
      return isEmptySlot(pieces, index) ? [heading, blank] : [heading];
    }
    // A page whose slots had to be rearranged still holds each block word for word.
    const start = offset === null ? markdown.indexOf(source) : offset + piece.start;
    return [
      <div
        key={key}
        data-start={start}
        data-end={start + source.length}
        className={content.type === 'readAloud' ? 'node-readAloud' : undefined}
      >
        {content.type === 'text' ? (
          <ReadingBlock node={content.node} />
        ) : (
          <ReadingBox
            pageId={recordId}
            box={content.box}
            hotkey={content.box.id === host.keyedBoxId ? 'Enter' : undefined}
            number={boxes.indexOf(piece) + 1}
            isLifted={host.liftsFirstBox && index === 0 && !content.box.title}
          />
        )}
        {start >= 0 && (
          <MarginMark recordId={recordId} span={{ start, end: start + source.length }} />
        )}
      </div>,
    ];
  }

  return (
    <div ref={ref} onClick={onClick} className={clsx(styles.text, 'cursor-text')}>
      {pieces.length > 0 ? pieces.flatMap(draw) : <Placeholder />}
    </div>
  );
}
