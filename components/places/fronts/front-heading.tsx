'use client';

import clsx from 'clsx';
import type { ReactElement } from 'react';
import { usePrepActions } from '@/lib/client/prep';
import { cofferOf } from '@/lib/places/fronts/coffer';
import type { Realm } from '@/lib/places/fronts/realm';
import { treasureWords } from '@/lib/places/stocking/budget';
import { changed } from '@/lib/prep/change';
import { useDesk } from '../desk';
import { AssetList } from './asset-list';
import { CARD_COLUMNS } from './danger-card';
import { FrontLine } from './front-line';

/** The open level as a front: its stakes, its coffer and its reserve. */
export function FrontHeading({ realm }: { realm: Realm }): ReactElement {
  const { site, state, level, openView } = useDesk();
  const { edit } = usePrepActions();
  const coffer = cofferOf(site, level.id, state);
  return (
    <div className={clsx('border-x border-transparent pb-1 pl-3.5', CARD_COLUMNS)}>
      <div className="grid min-w-0 grid-cols-1 content-start gap-1">
        <h2 className="font-title text-xl font-semibold wrap-anywhere">{level.name}</h2>
        <div className="grid grid-cols-[max-content_minmax(0,1fr)] gap-x-3">
          <p className="label pt-0.5">At stake</p>
          <FrontLine
            label="the stakes"
            value={level.stakes}
            prompt="What question will play answer?"
            onSave={(stakes) => edit('editing the stakes', [changed(level, { stakes })])}
          />
        </div>
        {level.treasure === null && (
          <p className="text-soft text-[13px] print:hidden">
            This level has no Treasure to fight over yet.{' '}
            <button type="button" className="named" onClick={() => openView('stock')}>
              Give it a budget
            </button>
          </p>
        )}
      </div>
      <div className="grid min-w-0 grid-cols-1 content-start gap-2 pr-2 @xl:pt-1.5">
        <p
          title="What its sections have paid in. Any of them can draw on it."
          className="flex items-baseline justify-between gap-2"
        >
          <span className="label">{coffer < 0 ? 'Its coffer owes' : 'In its coffer'}</span>
          <b className="tabular-nums">{treasureWords(Math.abs(coffer))}</b>
        </p>
        <AssetList place={level} realm={realm} />
      </div>
    </div>
  );
}
