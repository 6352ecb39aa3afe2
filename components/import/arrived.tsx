import { CircleCheck, Undo2 } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { Button, buttonLook } from '@/components/ui/button';
import { useCampaign } from '@/lib/client/use-campaign';
import { formatNumber } from '@/lib/engine/words';
import type { Piece } from '@/lib/formats/import/plan';
import { pathTo } from '@/lib/prep/path-to';
import { adventureToReview } from './adventure-to-review';
import { byKind, isAdventure, KINDS, tally } from './kinds';
import { PlayItNext } from './play-it-next';
import { ProgressBar } from './progress-bar';

const MOST_LINKED = 8;

/** An adventure opens on its prep read, where its proposals wait. */
function pathOf(piece: Piece): string {
  const [first] = piece.records;
  if (!first) return KINDS[piece.kind].path;
  return pathTo(first) + (isAdventure(piece) ? '/prep-read' : '');
}

interface ArrivedProps {
  pieces: Piece[];
  isTakingBack: boolean;
  onTakeBack: () => void;
}

export function Arrived({ pieces, isTakingBack, onTakeBack }: ArrivedProps): ReactElement {
  const { home } = useCampaign();
  const adventure = adventureToReview(pieces);
  const hasSeveral = pieces.filter(isAdventure).length > 1;
  return (
    <section aria-label="What came in" className="card grid grid-cols-1 gap-3">
      <div className="flex flex-wrap items-center gap-2">
        <CircleCheck aria-hidden size={18} className="text-green" />
        <p role="status" className="font-title min-w-48 flex-1 text-lg font-semibold">
          Imported {tally(pieces)}
        </p>
        <Button icon={Undo2} disabled={isTakingBack} onClick={onTakeBack}>
          Take it back
        </Button>
        {adventure && (
          <Link href={home + pathOf(adventure)} className={buttonLook('go')}>
            <span className="max-w-80 truncate">
              Review the proposals{hasSeveral && ` of ${adventure.name}`}
            </span>
          </Link>
        )}
      </div>
      <PlayItNext sessionId={adventure?.records[0]?.id} />
      {isTakingBack && <ProgressBar label="Taking it back" />}
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-5 gap-y-1.5">
        {byKind(pieces).map(([{ title, path }, ofKind]) => (
          <div key={title} className="contents">
            <dt className="label">{title}</dt>
            <dd className="flex flex-wrap gap-x-4 leading-6 wrap-anywhere *:underline *:underline-offset-2">
              {ofKind.slice(0, MOST_LINKED).map((piece) => (
                <Link key={piece.key} href={home + pathOf(piece)} className="hover:text-amber">
                  {piece.name}
                </Link>
              ))}
              {ofKind.length > MOST_LINKED && (
                <Link href={home + path} className="text-soft hover:text-amber">
                  and {formatNumber(ofKind.length - MOST_LINKED)} more
                </Link>
              )}
            </dd>
          </div>
        ))}
      </dl>
    </section>
  );
}
