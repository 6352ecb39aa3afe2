'use client';

import { Check } from 'lucide-react';
import type { ReactElement } from 'react';
import { FactsWaiting } from '@/components/drawer/facts/routes-through';
import { DiceText } from '@/components/table/rollable';
import { Chip } from '@/components/ui/chip';
import { useTable } from '@/lib/client/use-table';
import type { Scene } from '@/lib/prep/records/scene';
import { EditableRow } from '../editing/editable-row';
import { SceneEditor } from './scene-editor';
import { sceneAnchor, useSceneActions } from './use-scene-actions';

export function SceneHeading({ scene }: { scene: Scene }): ReactElement {
  const isTicked = useTable().state.progress.scenesTicked.includes(scene.id);
  const actions = useSceneActions(scene);
  return (
    <div id={sceneAnchor(scene.id)} className="scroll-mt-6 break-after-avoid">
      <EditableRow
        name={scene.name}
        actions={actions}
        editor={(control) => <SceneEditor {...control} scene={scene} />}
      >
        <div className="flex items-center gap-2.5">
          <h3 className="font-title min-w-0 text-[21px] leading-tight font-semibold">
            {scene.name}
          </h3>
          {isTicked && (
            <Chip tone="green">
              <Check aria-hidden size={12} /> Played
            </Chip>
          )}
          <FactsWaiting viaId={scene.id} />
        </div>
        {scene.note && (
          <p className="text-soft text-sm leading-6">
            <DiceText text={scene.note} label={scene.name} />
          </p>
        )}
      </EditableRow>
    </div>
  );
}
