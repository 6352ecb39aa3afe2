// How each kind of piece looks before it is in the campaign. Nothing here can be edited.
import { useMemo, type ReactElement } from 'react';
import { StillBlock } from '@/components/places/entry/still-text';
import { hasMap } from '@/components/places/key/has-map';
import { StillMap } from '@/components/places/map/still-map';
import { formatNumber } from '@/lib/engine/words';
import type { HeroToAdd } from '@/lib/formats/import/plan';
import { findSite, roomTitle } from '@/lib/places/site';
import { KIND_NAMES, titleOf } from '@/lib/prep/record-words';
import { isWritten, type PrepIndex, type PrepRecord } from '@/lib/prep/records';
import type { RandomTable } from '@/lib/prep/records/random-table';
import { blocksToShow } from './blocks-to-show';
import { ComingProposals } from './coming-proposals';
import { ShowMore } from './show-more';

function Pairs({ pairs }: { pairs: [string, string][] }): ReactElement {
  return (
    <ShowMore items={pairs} first={100}>
      {(shown) => (
        <dl className="grid grid-cols-[auto_minmax(0,1fr)] border-t empty:hidden">
          {shown.map(([term, text], place) => (
            <div key={place} className="col-span-2 grid grid-cols-subgrid gap-x-5 border-b py-1.5">
              <dt className="text-soft tabular-nums">{term}</dt>
              <dd className="wrap-anywhere">{text}</dd>
            </div>
          ))}
        </dl>
      )}
    </ShowMore>
  );
}

export function HeroPreview({ hero: { player, xp } }: { hero: HeroToAdd }): ReactElement {
  const opening = xp === undefined ? 'The usual for their level' : formatNumber(xp);
  return (
    <Pairs
      pairs={[
        ['Player', player || 'Not given'],
        ['XP', opening],
      ]}
    />
  );
}

export function TablePreview({ table: { rows, note } }: { table: RandomTable }): ReactElement {
  return (
    <>
      {note && <p className="text-soft">{note}</p>}
      <Pairs
        pairs={rows.map(({ from, to, text }) => [from === to ? `${from}` : `${from}–${to}`, text])}
      />
    </>
  );
}

export function SitePreview({ records }: { records: PrepRecord[] }): ReactElement | null {
  const site = useMemo(
    () => findSite(new Map(records.map((each) => [each.id, each])), records[0]?.id ?? ''),
    [records],
  );
  if (!site) return null;
  return (
    <>
      {site.levels
        .filter((level) => hasMap(site, level))
        .map(({ id }) => (
          <StillMap key={id} site={site} levelId={id} className="h-96 w-full" />
        ))}
      <LongText markdown={site.record.markdown} />
      <ShowMore items={site.rooms} first={30}>
        {(shown) =>
          shown.map((room) => (
            <div key={room.id} className="grid grid-cols-1 gap-1 border-t pt-2">
              <h3 className="font-semibold">{roomTitle(room)}</h3>
              <LongText markdown={room.markdown} />
            </div>
          ))
        }
      </ShowMore>
    </>
  );
}

function LongText({ markdown }: { markdown: string }): ReactElement {
  const blocks = useMemo(() => blocksToShow(markdown), [markdown]);
  return (
    <ShowMore items={blocks} first={80}>
      {(shown) => shown.map((node, place) => <StillBlock key={place} node={node} />)}
    </ShowMore>
  );
}

export function PagePreview({
  records,
  prep,
}: {
  records: PrepRecord[];
  prep: PrepIndex;
}): ReactElement {
  const parts = records.slice(1).filter(({ kind }) => kind !== 'page');
  return (
    <>
      {records[0]?.kind === 'session' && <ComingProposals sessionId={records[0].id} prep={prep} />}
      <Pairs pairs={parts.map((part) => [KIND_NAMES[part.kind], titleOf(part, prep)])} />
      {records
        .filter(isWritten)
        .filter(({ markdown }) => markdown.trim() !== '')
        .map((record) => (
          <div key={record.id} className="grid grid-cols-1 gap-2">
            <h3 className="label border-b pb-1">{titleOf(record, prep)}</h3>
            <LongText markdown={record.markdown} />
          </div>
        ))}
    </>
  );
}
