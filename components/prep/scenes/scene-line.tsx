'use client';

import clsx from 'clsx';
import { Check } from 'lucide-react';
import Link from 'next/link';
import type { ReactElement } from 'react';
import { DiceText } from '@/components/table/rollable';
import { usePrepActions } from '@/lib/client/prep';
import { useCampaign } from '@/lib/client/use-campaign';
import { useSend, useTable } from '@/lib/client/use-table';
import type { Scene } from '@/lib/prep/records/scene';
import { EditableRow } from '../editing/editable-row';
import { usePage } from '../page/page-context';
import { SceneEditor } from './scene-editor';
import { sceneAnchor, useSceneActions } from './use-scene-actions';

export function SceneLine({ scene }: { scene: Scene }): ReactElement {
  const { home } = useCampaign();
  const { prep } = usePage();
  const { whenSaved } = usePrepActions();
  const send = useSend();
  const isTicked = useTable().state.progress.scenesTicked.includes(scene.id);
  const actions = useSceneActions(scene);

  async function tick(): Promise<void> {
    await whenSaved();
    await send({ type: 'scene.tick', sceneId: scene.id, ticked: !isTicked });
  }

  return (
    <EditableRow
      name={scene.name}
      actions={actions}
      editor={(control) => <SceneEditor {...control} scene={scene} />}
    >
      <div className="flex gap-[9px]">
        <button
          type="button"
          role="checkbox"
          aria-checked={isTicked}
          aria-label={`Played: ${scene.name}`}
          onClick={tick}
          className="group/tick -mx-[3.5px] -my-0.5 grid size-6 shrink-0 place-content-center rounded-md"
        >
          <span className="border-faint text-green group-hover/tick:border-ink grid size-[17px] place-content-center rounded border">
            {isTicked && <Check aria-hidden size={12} strokeWidth={3} />}
          </span>
        </button>
        <p className="min-w-0">
          <Link
            href={`${home}/sessions/${prep.session.id}/prep-read#${sceneAnchor(scene.id)}`}
            className={clsx(isTicked ? 'text-soft line-through' : 'named font-[620]')}
          >
            {scene.name}
          </Link>{' '}
          <span className={clsx('text-soft', isTicked && 'hidden print:inline')}>
            <DiceText text={scene.note} label={scene.name} />
          </span>
        </p>
      </div>
    </EditableRow>
  );
}
