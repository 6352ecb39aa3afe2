import { TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { Button } from '@/components/ui/button';
import type { Piece } from '@/lib/formats/import/plan';
import { leftBehindWords, type LeftBehind } from './left-behind';

interface LeftBehindNoticeProps {
  left: LeftBehind;
  onTick: (pieces: readonly Piece[]) => void;
}

export function LeftBehindNotice({ left, onTick }: LeftBehindNoticeProps): ReactElement | null {
  const { missing } = left;
  if (missing.length === 0) return null;
  return (
    <div className="bg-amber/8 flex items-center gap-2 border-t px-7 py-2 text-[13px]">
      <TriangleAlert aria-hidden size={14} className="text-amber shrink-0" />
      <p role="alert" className="min-w-0 grow wrap-anywhere">
        {leftBehindWords(left)}
      </p>
      <Button onClick={() => onTick(missing)}>Tick {missing.length === 1 ? 'it' : 'them'}</Button>
    </div>
  );
}
