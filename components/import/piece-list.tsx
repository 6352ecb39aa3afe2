import clsx from 'clsx';
import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Chip } from '@/components/ui/chip';
import { Checkbox } from '@/components/ui/field';
import { counted, formatNumber } from '@/lib/engine/words';
import type { Piece } from '@/lib/formats/import/plan';
import { isCutShort, tickedTogether } from './choice';
import { byKind } from './kinds';
import { ShowMore } from './show-more';

interface PieceListProps {
  pieces: readonly Piece[];
  ticked: ReadonlySet<string>;
  openKey?: string;
  onTick: (pieces: readonly Piece[], isTicked: boolean) => void;
  onOpen: (piece: Piece) => void;
}

function PieceRow({
  piece,
  ticked,
  openKey,
  onTick,
  onOpen,
}: Omit<PieceListProps, 'pieces'> & { piece: Piece }): ReactElement {
  const { key, name, gist, standing, warnings } = piece;
  const isTicked = ticked.has(key);
  return (
    <li
      className={clsx(
        'flex items-center gap-1 border-b border-l-[3px] pl-[25px]',
        key === openKey ? 'border-l-amber bg-amber/10' : 'hover:bg-panel border-l-transparent',
      )}
    >
      <Checkbox
        aria-label={`${standing === 'different' ? 'Replace' : 'Import'} ${name}`}
        className="w-6 shrink-0 self-stretch"
        checked={isTicked}
        disabled={standing === 'same'}
        onChange={({ target }) => onTick([piece], target.checked)}
      />
      <button
        type="button"
        aria-current={key === openKey}
        onClick={() => onOpen(piece)}
        className="flex min-w-0 grow items-center gap-2 py-1.5 pr-5 text-left -outline-offset-2"
      >
        <span className="grid min-w-0 grow">
          <b className="truncate">{name}</b>
          <span className="text-soft truncate text-xs">{gist}</span>
        </span>
        {warnings.length > 0 && (
          <Chip tone="amber" role="img" aria-label={counted(warnings.length, 'warning')}>
            <TriangleAlert aria-hidden size={12} /> {warnings.length}
          </Chip>
        )}
        {standing === 'new' && isCutShort(piece) && <Chip tone="red">Looks cut short</Chip>}
        {standing === 'same' && <Chip>Already here</Chip>}
        {standing === 'different' && (
          <Chip tone={isTicked ? 'red' : 'plain'}>
            {isTicked ? 'Replaces yours' : 'Differs from yours'}
          </Chip>
        )}
      </button>
    </li>
  );
}

export function PieceList({ pieces, ...props }: PieceListProps): ReactElement {
  if (pieces.length === 0) return <p className="text-soft px-7 py-4">Nothing matches.</p>;
  return (
    <>
      {byKind(pieces).map(([{ title }, ofKind]) => {
        const together = tickedTogether(ofKind);
        const count = ofKind.filter(({ key }) => props.ticked.has(key)).length;
        return (
          <section key={title} aria-label={title}>
            <header className="bg-page sticky top-0 z-10 flex items-center justify-between border-b pt-2 pr-5 pb-1 pl-7">
              <Checkbox
                className="gap-3!"
                disabled={together.length === 0}
                checked={count > 0}
                ref={(box) => {
                  if (box) box.indeterminate = count > 0 && count < together.length;
                }}
                onChange={() => props.onTick(count > 0 ? ofKind : together, count === 0)}
              >
                <span className="label">{title}</span>
              </Checkbox>
              <span className="text-faint text-xs tabular-nums">
                {formatNumber(count)} of {formatNumber(ofKind.length)} ticked
              </span>
            </header>
            <ShowMore items={ofKind} first={60}>
              {(shown) => (
                <ul>
                  {shown.map((piece) => (
                    <PieceRow key={piece.key} piece={piece} {...props} />
                  ))}
                </ul>
              )}
            </ShowMore>
          </section>
        );
      })}
    </>
  );
}
