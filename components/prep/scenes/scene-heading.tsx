'use client';

import { Check } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { FactsWaiting } from '@/components/drawer/facts/routes-through';
import { DiceText } from '@/components/table/rollable';
import { Chip } from '@/components/ui/chip';
import { useTable } from '@/lib/client/use-table';
import type { Scene } from '@/lib/prep/records/scene';
import { hasText } from '@/lib/prep/scene-edits';
import { AddButton } from '../editing/add-button';
import { EditableRow } from '../editing/editable-row';
import { usePage } from '../page/page-context';
import { NewSceneBox } from './new-scene-box';
import { SceneEditor } from './scene-editor';
import { sceneAnchor, useSceneActions } from './use-scene-actions';

export function SceneHeading({ scene }: { scene: Scene }): ReactElement {
  const isTicked = useTable().state.progress.scenesTicked.includes(scene.id);
  const { prep } = usePage();
  const [isAdding, setAdding] = useState(false);
  const actions = useSceneActions(scene, () => setAdding(true));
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
      {isAdding && <NewSceneBox scene={scene} onClose={() => setAdding(false)} />}
      {!isAdding && !hasText(prep, scene.id) && (
        <div data-reading-only className="mt-1 flex items-center gap-2 print:hidden">
          <button
            type="button"
            data-writes-below
            className="text-faint grow cursor-text! text-left"
          >
            Write what happens here…
          </button>
          <AddButton onClick={() => setAdding(true)}>Add a read-aloud</AddButton>
        </div>
      )}
    </div>
  );
}
