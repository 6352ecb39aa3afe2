'use client';

import { Plus, Trash2, Users } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button, buttonLook } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { Input } from '@/components/ui/field';
import { Loading, Page } from '@/components/ui/page';
import { usePrepActions, useRecords } from '@/lib/client/prep';
import { counted } from '@/lib/engine/words';
import { bondsAmong } from '@/lib/prep/npcs/standing';
import type { Npc } from '@/lib/prep/records/npc';
import { useEditing } from '../editing/use-editing';
import { historyAction } from '../history/show-history';
import { findNpcs } from './find-npcs';
import { NpcEditor } from './npc-editor';
import { NpcLine } from './npc-line';
import { WholeStanding } from './standing/whole-standing';

export function NpcList(): ReactElement {
  const npcs = useRecords('npc');
  const { save, remove } = usePrepActions();
  const [query, setQuery] = useState('');
  const [{ control, open }, opener] = useEditing();
  if (!npcs) return <Loading what="the NPCs" />;
  const found = findNpcs(npcs, query);

  function add(npc: Npc): boolean {
    setQuery('');
    return save(npc);
  }

  const addButton = (
    <Button ref={opener} tone="go" icon={Plus} onClick={() => open()}>
      New NPC
    </Button>
  );
  const tools = npcs.length > 0 && (
    <>
      {bondsAmong(npcs).length > 0 && (
        <a href="#standing" className={buttonLook('quiet')}>
          Standing
        </a>
      )}
      <Input
        type="search"
        aria-label="Filter the NPCs"
        placeholder="Filter by any word"
        value={query}
        onChange={(event) => setQuery(event.target.value)}
        className="w-56 print:hidden"
      />
      {addButton}
    </>
  );
  return (
    <Page title="NPCs" tools={tools}>
      {control && (
        <div className="mb-4">
          <NpcEditor {...control} onSave={add} />
        </div>
      )}
      {npcs.length === 0 ? (
        !control && (
          <EmptyState icon={Users} title="Nobody yet" action={addButton}>
            An NPC is a name and one line: Hob Garrow, miller · wary · counts under his breath ·
            wants the wheel stopped. Caught without one? Type “name” in the bar below.
          </EmptyState>
        )
      ) : (
        <>
          <p role="status" className="label border-b pb-2">
            {query.trim() && `${found.length} of `}
            {counted(npcs.length, 'person', 'people')}
          </p>
          <ul>
            {found.map((npc) => (
              <li key={npc.id} id={npc.id} className="border-b py-2">
                <NpcLine
                  inColumns
                  npc={npc}
                  actions={[
                    historyAction(npc.id),
                    {
                      label: 'Delete from the campaign',
                      icon: Trash2,
                      danger: true,
                      run: () => remove(npc),
                    },
                  ]}
                />
              </li>
            ))}
          </ul>
          {found.length === 0 && (
            <p className="text-soft py-6 wrap-anywhere">Nobody matches “{query.trim()}”.</p>
          )}
          <WholeStanding npcs={npcs} />
        </>
      )}
    </Page>
  );
}
