'use client';

import clsx from 'clsx';
import { Minus, PawPrint, Plus, Trash2, Users } from 'lucide-react';
import type { ReactElement } from 'react';
import { EditableRow } from '@/components/prep/editing/editable-row';
import { usePrepActions } from '@/lib/client/prep';
import { ASSET_TYPES, isHurt, type LiveAsset } from '@/lib/places/fronts/assets';
import { placeWords, type Realm } from '@/lib/places/fronts/realm';
import { changed } from '@/lib/prep/change';
import type { Asset } from '@/lib/prep/records/front';
import { useDesk } from '../desk';
import { useSiteSend } from '../roster/use-site-send';
import { AssetEditor } from './asset-editor';

function strengthWords(live: LiveAsset): string {
  if (live.isWipedOut) return 'wiped out';
  if (live.strength === 0) return 'broken';
  return isHurt(live) ? `${live.strength} of ${live.asset.strength}` : String(live.strength);
}

export function AssetRow({ live, realm }: { live: LiveAsset; realm: Realm }): ReactElement {
  const { site } = useDesk();
  const { edit } = usePrepActions();
  const send = useSiteSend();
  const { asset, homeId, placeId, strength, isRaised } = live;
  const ids = { siteId: site.record.id, assetKey: live.key };
  const origin = homeId === placeId ? undefined : realm.holding(homeId);
  const Icon = asset.type === 'force' ? Users : PawPrint;

  /** Null deletes it. */
  function rewrite(next: Asset | null): boolean {
    const home = [...site.levels, ...site.sections].find(({ id }) => id === homeId);
    if (isRaised || !home) {
      void send({ type: 'asset.rewrite', ...ids, asset: next });
      return true;
    }
    const assets = home.assets.flatMap((each) => (each.id === asset.id ? (next ?? []) : each));
    return edit(`${next ? 'editing' : 'deleting'} ${asset.name}`, [changed(home, { assets })]);
  }

  const adjusting = (by: number) => () => void send({ type: 'asset.adjust', ...ids, by });
  return (
    <EditableRow
      name={asset.name}
      actions={[
        { label: 'Lose 1 strength', icon: Minus, run: strength > 0 ? adjusting(-1) : undefined },
        { label: 'Regain 1 strength', icon: Plus, run: isHurt(live) ? adjusting(1) : undefined },
        { label: 'Delete', icon: Trash2, danger: true, run: () => rewrite(null) },
      ]}
      editor={(control) => <AssetEditor {...control} asset={asset} onSave={rewrite} />}
    >
      <p className="flex items-start gap-2">
        <Icon
          role="img"
          aria-label={ASSET_TYPES[asset.type]}
          size={14}
          className="text-faint mt-[3px] shrink-0"
        />
        <span className={clsx('min-w-0 grow', strength === 0 && 'text-faint')}>
          {asset.name}
          {origin && (
            <span className="text-faint text-xs"> from {placeWords(origin, 'reserve')}</span>
          )}
        </span>
        <b className={clsx('shrink-0 tabular-nums', isHurt(live) && 'text-red')}>
          <span className="sr-only">Strength: </span>
          {strengthWords(live)}
        </b>
      </p>
    </EditableRow>
  );
}
