import { useMemo, type ReactElement } from 'react';
import { StillLinks } from '@/components/places/entry/still-text';
import { useCampaign } from '@/lib/client/use-campaign';
import { useLibrary } from '@/lib/client/use-library';
import type { Piece } from '@/lib/formats/import/plan';
import type { LinkWords } from '@/lib/prep/markdown/read-aloud';
import { pathTo } from '@/lib/prep/path-to';
import { titleOf } from '@/lib/prep/record-words';
import type { PrepIndex } from '@/lib/prep/records';
import { CreaturePreview } from './creature-preview';
import { HeroPreview, PagePreview, SitePreview, TablePreview } from './record-previews';
import { Warnings } from './warnings';

interface PiecePaneProps {
  piece: Piece;
  /** All of the plan's, which may link to each other. */
  pieces: readonly Piece[];
  prep: PrepIndex;
}

function Contents({ piece, prep }: Omit<PiecePaneProps, 'pieces'>): ReactElement | null {
  const [first] = piece.records;
  if (piece.hero) return <HeroPreview hero={piece.hero} />;
  if (first?.kind === 'creature') return <CreaturePreview creature={first} />;
  if (first?.kind === 'randomTable') return <TablePreview table={first} />;
  if (first?.kind === 'site') return <SitePreview records={piece.records} />;
  return <PagePreview records={piece.records} prep={prep} />;
}

export function PiecePane({ piece, pieces, prep }: PiecePaneProps): ReactElement {
  const { home } = useCampaign();
  const library = useLibrary()?.creatures;
  const { kind, name, gist, file, format, standing, records, warnings } = piece;
  const yours = prep.get(records[0]?.id ?? '');
  const after = useMemo(() => {
    const coming = pieces.flatMap((each) => each.records).map((each) => [each.id, each] as const);
    return new Map([...prep, ...coming]);
  }, [pieces, prep]);

  const wordsOf: LinkWords = (id, shown) => {
    const record = after.get(id);
    return (
      shown ??
      (record ? titleOf(record, after) : (library?.find((each) => each.id === id)?.name ?? id))
    );
  };

  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="text-faint text-xs wrap-anywhere">
        {[file, format].filter(Boolean).join(' · ')}
      </p>
      {standing === 'same' && (
        <p className="text-soft">
          {kind === 'hero'
            ? 'The party has a hero of this name, who is'
            : 'You have just this already, so it is'}{' '}
          left alone.
        </p>
      )}
      {standing === 'different' && yours && (
        <p className="text-soft">
          It differs from{' '}
          <a href={home + pathTo(yours)} target="_blank" className="text-ink underline">
            the one that you have
          </a>
          . Tick it to replace yours.
        </p>
      )}
      <Warnings of={warnings} about={name} />
      {kind !== 'creature' && (
        <header>
          <h2 className="font-title text-2xl font-semibold wrap-anywhere">{name}</h2>
          <p className="text-soft">{gist}</p>
        </header>
      )}
      <StillLinks value={wordsOf}>
        <Contents piece={piece} prep={after} />
      </StillLinks>
    </div>
  );
}
