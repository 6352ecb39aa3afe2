import clsx from 'clsx';
import { Undo2 } from 'lucide-react';
import { memo, useRef, useState, type KeyboardEvent, type ReactElement } from 'react';
import type { Figure } from '@/lib/rulesets/oddwater/figures';
import { cellName, type Cell, type Column } from '@/lib/rulesets/oddwater/grid/sheet';
import { showFigure } from '@/lib/rulesets/oddwater/grid/show-figure';
import { CellEditor, type Opening } from './cell-editor';
import { neighbour } from './move-focus';
import type { CellActions, Draft } from './use-cell-actions';

const MOVES = ['Tab', 'ArrowUp', 'ArrowDown', 'ArrowLeft', 'ArrowRight', 'Home', 'End'];
const ENDS_AN_EDIT = ['Enter', 'Tab', 'ArrowUp', 'ArrowDown'];

export function alignmentOf({ kind }: Column): string {
  return ['defences', 'callings', 'element', 'flag'].includes(kind) ? 'text-left' : 'text-right';
}

export function problemIdOf({ path }: Cell): string {
  return `problem-${encodeURIComponent(path)}`;
}

interface FigureCellProps {
  cell: Cell;
  yours: Figure | undefined;
  draft: Draft | undefined;
  isTabStop: boolean;
  actions: CellActions;
}

export const FigureCell = memo(function FigureCell(props: FigureCellProps): ReactElement {
  const { cell, yours, draft, isTabStop, actions } = props;
  const [opening, setOpening] = useState<Opening>();
  // Null until something is typed, since looking into a cell must not make its figure the GM's.
  const typed = useRef<string | null>(null);
  const shown = showFigure(cell, yours ?? cell.ours);
  const ours = showFigure(cell, cell.ours);
  const isYours = yours !== undefined;
  const problemId = draft && problemIdOf(cell);

  function open(over?: string): void {
    typed.current = over ?? null;
    setOpening({ text: over ?? draft?.text ?? shown, isTypedOver: over !== undefined });
  }

  function saveTyped(): boolean {
    const text = typed.current;
    typed.current = null;
    return text === null || actions.save(cell, text);
  }

  function leave(): void {
    saveTyped();
    // A GM who has gone to their spreadsheet will come back to paste on this cell.
    if (document.hasFocus()) setOpening(undefined);
  }

  function onEditingKey(event: KeyboardEvent<HTMLTableCellElement>): void {
    const { key, currentTarget: td } = event;
    const isSideways = opening?.isTypedOver && (key === 'ArrowLeft' || key === 'ArrowRight');
    if (key === 'Escape') {
      event.preventDefault();
      typed.current = null;
      actions.discard(cell);
      td.focus();
    } else if (ENDS_AN_EDIT.includes(key) || isSideways) {
      event.preventDefault();
      if (saveTyped()) (neighbour(td, event) ?? td).focus();
    }
  }

  function onRestingKey(event: KeyboardEvent<HTMLTableCellElement>): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (MOVES.includes(key)) {
      const next = neighbour(event.currentTarget, event);
      if (!next && key === 'Tab') return;
      next?.focus();
    } else if (key === 'Enter' || key === 'F2' || key === ' ') open();
    else if (key === 'Delete' || key === 'Backspace') actions.backToOurs(cell);
    else if (key === 'Escape' && draft) actions.discard(cell);
    else if (key.length === 1 && key !== '?') open(key);
    else return;
    event.preventDefault();
  }

  return (
    <td
      role="gridcell"
      data-path={cell.path}
      tabIndex={isTabStop && !opening ? 0 : -1}
      aria-label={`${cellName(cell)}: ${shown}, ${isYours ? `yours in place of our ${ours}` : 'ours'}`}
      aria-describedby={problemId}
      onClick={() => opening || open()}
      onKeyDown={opening ? onEditingKey : onRestingKey}
      className={clsx(
        'hover:bg-raised relative h-9 cursor-cell border-b px-2 whitespace-nowrap tabular-nums',
        'outline-amber scroll-mt-14 scroll-ml-56 @3xl:scroll-ml-80 -outline-offset-2 focus:outline-2',
        alignmentOf(cell),
        draft ? 'bg-red/12' : isYours && 'bg-amber/8',
      )}
    >
      {draft ? (
        <span className="text-red inline-block max-w-24 truncate align-middle underline decoration-wavy">
          {draft.text}
        </span>
      ) : (
        <span className={isYours ? 'text-amber block leading-4 font-semibold' : 'text-soft'}>
          {shown}
        </span>
      )}
      {isYours && !draft && (
        <>
          <span className="text-soft block pl-4 text-[11px] leading-3.5">ours {ours}</span>
          <button
            type="button"
            tabIndex={-1}
            title="Back to ours"
            aria-label={`Back to ours ${ours} for ${cellName(cell)}`}
            onClick={(event) => {
              event.stopPropagation();
              event.currentTarget.parentElement?.focus();
              actions.backToOurs(cell);
            }}
            className="text-soft hover:text-amber absolute bottom-0 left-0 grid size-6 items-end justify-center pb-1"
          >
            <Undo2 aria-hidden size={12} />
          </button>
        </>
      )}
      {opening && (
        <CellEditor
          label={cellName(cell)}
          opening={opening}
          problemId={problemId}
          onType={(text) => (typed.current = text)}
          onLeave={leave}
        />
      )}
    </td>
  );
});
