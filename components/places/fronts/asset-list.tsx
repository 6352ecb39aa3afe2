'use client';

import type { ReactElement } from 'react';
import { AddButton } from '@/components/prep/editing/add-button';
import { useEditing } from '@/components/prep/editing/use-editing';
import { newRecordId, usePrepActions } from '@/lib/client/prep';
import { musterOf } from '@/lib/places/fronts/muster';
import type { Realm } from '@/lib/places/fronts/realm';
import { changed } from '@/lib/prep/change';
import type { Asset } from '@/lib/prep/records/front';
import type { Level, Section } from '@/lib/prep/records/site';
import { useDesk } from '../desk';
import { AssetEditor } from './asset-editor';
import { AssetRow } from './asset-row';

const BLANK: Asset = { id: 'new', name: '', type: 'force', strength: 2 };

/** The assets that are in a section now, or in a level's reserve. */
export function AssetList({
  place,
  realm,
}: {
  place: Level | Section;
  realm: Realm;
}): ReactElement {
  const { site, residents } = useDesk();
  const { edit } = usePrepActions();
  const [{ control, open }, opener] = useEditing();
  const assets = realm.holding(place.id)?.assets ?? [];
  const muster = place.kind === 'section' ? musterOf(site, place, residents) : [];

  function add(label: string, more: Asset[]): boolean {
    return edit(label, [changed(place, { assets: [...place.assets, ...more] })]);
  }

  return (
    <div className="grid grid-cols-1 content-start gap-1">
      <p className="label flex justify-between">
        {place.kind === 'level' ? 'In reserve' : 'Assets'}
        {assets.length > 0 && <span aria-hidden>Strength</span>}
      </p>
      {assets.map((live) => (
        <AssetRow key={live.key} live={live} realm={realm} />
      ))}
      {control ? (
        <AssetEditor
          {...control}
          asset={BLANK}
          onSave={(asset) => add(`adding ${asset.name}`, [{ ...asset, id: newRecordId() }])}
        />
      ) : (
        <div className="-my-0.5 -mr-5 -ml-1.5 flex flex-wrap">
          <AddButton ref={opener} onClick={() => open()}>
            Add an asset
          </AddButton>
          {muster.length > 0 && (
            <AddButton
              title={muster.map(({ name }) => name).join(', ')}
              onClick={() => add('drawing assets from groups', muster)}
            >
              Draw from its groups
            </AddButton>
          )}
        </div>
      )}
    </div>
  );
}
