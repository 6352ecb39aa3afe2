'use client';

import type { ReactNode } from 'react';
import { InPlaceEditor, type EditorControl } from '@/components/prep/editing/in-place-editor';
import { notify } from '@/lib/client/notices';
import { newRecordId, usePrepActions, useRecords, useRoomNames } from '@/lib/client/prep';
import { changed } from '@/lib/prep/change';
import type { Fact, Route } from '@/lib/prep/records/fact';
import { byName, bySite, choicesFor } from '../choices';
import { useProgress } from '../use-story';

interface RouteEditorProps extends EditorControl {
  fact: Fact;
  /** Without one it adds a route. */
  route?: Route;
}

export function RouteEditor({ fact, route, ...control }: RouteEditorProps): ReactNode {
  const { edit } = usePrepActions();
  const { scenesTicked } = useProgress();
  const [scenes, npcs, canon] = [useRecords('scene'), useRecords('npc'), useRecords('canon')];
  const [sites, rooms] = [useRecords('site'), useRoomNames()];
  const viaId = route?.viaId ?? null;
  // An editor keeps the fields that it had at the first keystroke, so its choices must be whole.
  if (!scenes || !npcs || !canon || !sites || !rooms) return null;
  const unplayed = scenes.filter(({ id }) => id === viaId || !scenesTicked.includes(id));
  const ways = [
    ...byName(unplayed, 'scene'),
    ...byName(npcs, 'NPC'),
    ...byName(canon, 'canon'),
    ...bySite(sites, rooms),
  ];

  function save({ via, how }: { via: string; how: string }): boolean {
    if (!via && !how) {
      notify('Say how they could learn it, or choose what the route goes through.');
      return false;
    }
    const saved = { id: route?.id ?? newRecordId(), viaId: via || null, how };
    const routes = route
      ? fact.routes.map((each) => (each.id === route.id ? saved : each))
      : [...fact.routes, saved];
    const label = `${route ? 'editing' : 'adding'} a route to “${fact.name}”`;
    return edit(label, [changed(fact, { routes })]);
  }

  return (
    <div className="-mr-7">
      <InPlaceEditor
        {...control}
        fields={[
          {
            key: 'how',
            label: 'How they could learn it',
            example: 'Flour on the reeve’s boots',
            value: route?.how ?? '',
          },
          {
            key: 'via',
            label: 'Through',
            value: viaId ?? '',
            choices: choicesFor(viaId, 'Nothing in particular', ways),
          },
        ]}
        onSave={save}
      />
    </div>
  );
}
