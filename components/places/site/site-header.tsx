'use client';

import type { ReactElement } from 'react';
import { Editable } from '@/components/prep/editing/editable';
import { InPlaceEditor } from '@/components/prep/editing/in-place-editor';
import { RecordTitle } from '@/components/prep/editing/session-title';
import { TAB_LOOK } from '@/components/ui/tab-list';
import { usePrepActions } from '@/lib/client/prep';
import { capitalised } from '@/lib/engine/words';
import { changed } from '@/lib/prep/change';
import type { SiteRecord } from '@/lib/prep/records/site';
import { useDesk } from '../desk';
import { ShowMap } from '../show/show-map';
import { GoToRoom } from './go-to-room';
import { SiteMenu } from './site-menu';
import { viewsInUse } from './views-in-use';

function PlayersName({ record }: { record: SiteRecord }): ReactElement {
  const { edit } = usePrepActions();
  const { name, alias } = record;
  const field = {
    key: 'alias',
    label: 'The name that players know',
    value: alias,
    example: 'The old ruin',
  } as const;
  return (
    <Editable
      label="Edit the name that players know"
      className="max-w-56 shrink-[1000] text-[13px] has-[textarea]:w-56 has-[textarea]:shrink-0 min-w-16 print:hidden"
      editor={(control) => (
        <InPlaceEditor
          {...control}
          fields={[field]}
          onSave={(values) => edit(`the players’ name for ${name}`, [changed(record, values)])}
        />
      )}
    >
      <p
        title={alias}
        className={alias ? 'text-teal truncate py-0.5' : 'text-faint truncate py-0.5'}
      >
        {alias ? `Known as ${alias}` : 'Add a players’ name'}
      </p>
    </Editable>
  );
}

export function SiteHeader(): ReactElement {
  const { site, state, view, openView } = useDesk();
  return (
    <header className="flex shrink-0 flex-wrap items-center gap-x-2 gap-y-1 px-5 pt-2.5 pb-1 print:p-0 print:pb-1">
      <div className="flex min-w-0 grow basis-72 items-baseline gap-4 pr-2">
        <h1 className="font-title min-w-0 text-[22px] leading-tight font-semibold has-[textarea]:grow [&>button]:max-w-[calc(100%+0.75rem)] [&>button]:truncate print:[&>button]:whitespace-normal">
          <RecordTitle record={site.record} noun="site" label="Site name" />
        </h1>
        <PlayersName record={site.record} />
      </div>
      <div
        role="group"
        aria-label="View"
        className="flex gap-0.5 rounded-[9px] border p-0.5 print:hidden"
      >
        {viewsInUse(site, state.domain, view).map((each) => (
          <button
            key={each}
            type="button"
            aria-pressed={each === view}
            className={TAB_LOOK}
            onClick={() => openView(each)}
          >
            {capitalised(each)}
          </button>
        ))}
      </div>
      <div className="ml-auto flex items-center gap-2 print:hidden">
        <GoToRoom />
        <ShowMap />
        <SiteMenu />
      </div>
    </header>
  );
}
