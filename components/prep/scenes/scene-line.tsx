'use client';

import clsx from 'clsx';
import Link from 'next/link';
import { useMemo, useState, type ReactElement } from 'react';
import { FactsWaiting } from '@/components/drawer/facts/routes-through';
import { DiceText } from '@/components/table/rollable';
import { Tick } from '@/components/ui/tick';
import { usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSend, useTable } from '@/lib/client/use-table';
import type { Scene } from '@/lib/prep/records/scene';
import { boxesOfScene } from '@/lib/prep/scene-edits';
import { EditableRow } from '../editing/editable-row';
import { usePage } from '../page/page-context';
import { NewSceneBox } from './new-scene-box';
import { BoxMark, BoxOnScreen } from './scene-boxes';
import { SceneEditor } from './scene-editor';
import { sceneAnchor, useSceneActions } from './use-scene-actions';

export function SceneLine({ scene }: { scene: Scene }): ReactElement {
  const { home } = useCampaign();
  const { prep } = usePage();
  const { whenSaved } = usePrepActions();
  const send = useSend();
  const isTicked = useTable().state.progress.scenesTicked.includes(scene.id);
  const [isAdding, setAdding] = useState(false);
  const [folded, setFolded] = useState<Record<string, boolean>>({});
  const actions = useSceneActions(scene, () => setAdding(true));
  const boxes = useMemo(() => boxesOfScene(prep, scene.id), [prep, scene.id]);

  async function tick(): Promise<void> {
    await whenSaved();
    await send({ type: 'scene.tick', sceneId: scene.id, ticked: !isTicked });
  }

  return (
    <>
      <EditableRow
        name={scene.name}
        actions={actions}
        editor={(control) => <SceneEditor {...control} scene={scene} />}
      >
        <div className="flex gap-[9px]">
          <Tick label={`Played: ${scene.name}`} isTicked={isTicked} onClick={tick} />
          <p className="min-w-0">
            <Link
              href={`${home}/sessions/${prep.session.id}/prep-read#${sceneAnchor(scene.id)}`}
              className={clsx('py-1', isTicked ? 'text-soft line-through' : 'named font-[620]')}
            >
              {scene.name}
            </Link>{' '}
            <span className={clsx('text-soft', isTicked && 'hidden print:inline')}>
              <DiceText text={scene.note} label={scene.name} />
            </span>{' '}
            <span className="inline-block">
              {boxes.map(({ box, number }) => (
                <BoxMark
                  key={number}
                  {...{ box, number }}
                  isFolded={folded[box.id]}
                  onFold={(isFolded) => setFolded({ [box.id]: isFolded })}
                />
              ))}
              <FactsWaiting viaId={scene.id} />
            </span>
          </p>
        </div>
      </EditableRow>
      {boxes.map(({ box, number }) => (
        <BoxOnScreen key={number} {...{ box, number }} isFolded={folded[box.id]} />
      ))}
      {isAdding && <NewSceneBox scene={scene} onClose={() => setAdding(false)} />}
    </>
  );
}
